import { registry } from '@shared/campaign/registry'
import { nextDue } from '@shared/time/ahead'
import type { Offers } from '@renderer/ui/actions'
import { newEventDialog, passTimeDialog } from '../dialogs'

export const offers: Offers = {
  records: (state) =>
    [...state.calendarEvents.values()].map(({ id, name }) => ({
      label: name,
      detail: 'Event',
      at: `/calendar/${id}`,
    })),
  actions: (state) => [
    { label: 'Pass time…', detail: 'Calendar', words: 'days wait advance date', run: () => passTimeDialog() },
    {
      label: 'Pass time to the next thing due…',
      detail: 'Calendar',
      run: () => passTimeDialog(nextDue(registry, state)?.date),
    },
    { label: 'New event…', detail: 'Calendar', run: () => newEventDialog(state.campaign.today) },
    { label: 'Timeline', detail: 'Calendar', at: '/calendar?tab=Timeline' },
    {
      label: 'Months, leap years and festivals',
      detail: 'Settings',
      words: 'calendar',
      at: '/settings?tab=Calendar',
    },
  ],
}
