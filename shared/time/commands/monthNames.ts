import { issueIn } from '../../core/checkRecord'
import type { Command } from '../../core/command'
import { mapIdsAndMonths } from '../../core/references'
import { refuse } from '../../core/refusal'
import { withMonthNamesFrom } from '../monthNames'

/** These hold dates that the GM chose. A journey or a license's term is a length of time, and keeps its length. */
const DATED = ['calendarEvents', 'jobs', 'bills'] as const

export const setMonthNames: Command<{ monthNames: string[] }> = {
  run(tx, { monthNames }) {
    const { calendar: old, today } = tx.state.campaign
    // An imported ledger can reach back before the campaign's first month.
    const first = tx
      .all('funds')
      .flatMap(({ months }) => months)
      .reduce((earliest, { month }) => Math.min(earliest, month), 0)
    const { calendar, moved } = withMonthNamesFrom(old, monthNames, today.month, first)
    tx.updateCampaign((campaign) => (campaign.calendar = calendar))
    for (const name of DATED)
      for (const record of tx.all(name)) {
        const schema = tx.registry.schemas[name]
        const dated = mapIdsAndMonths(schema, record, { id: (id) => id, month: moved })
        const issue = issueIn(schema, dated, record)
        if (issue) refuse(`This order does not fit the dates of “${record.name}”. ${issue.message}`)
        tx.put(name, dated)
      }
    tx.log({ kind: 'campaignChanged', field: 'calendar' })
  },
}
