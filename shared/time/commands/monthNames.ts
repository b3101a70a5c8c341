import type { Command } from '../../core/command'
import { mapIdsAndMonths } from '../../core/references'
import { withMonthNamesFrom } from '../monthNames'

/** These hold dates that the GM chose. A journey or a license's term is a length of time, and keeps its length. */
const DATED = ['calendarEvents', 'jobs', 'bills'] as const

export const setMonthNames: Command<{ monthNames: string[] }> = {
  run(tx, { monthNames }) {
    const { calendar: old, today } = tx.state.campaign
    const { calendar, moved } = withMonthNamesFrom(old, monthNames, today.month)
    tx.updateCampaign((campaign) => (campaign.calendar = calendar))
    for (const name of DATED)
      for (const record of tx.all(name))
        tx.put(name, mapIdsAndMonths(tx.registry.schemas[name], record, { id: (id) => id, month: moved }))
    tx.log({ kind: 'campaignChanged', field: 'calendar' })
  },
}
