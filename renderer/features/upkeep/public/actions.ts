import type { Offers } from '@renderer/ui/actions'

/** Each leads to the preview, since a month is never closed or reopened unseen. */
export const offers: Offers = {
  actions: ({ reopenings }) => [
    { label: 'Close the month', detail: 'Review upkeep first', words: 'end next', at: '/upkeep?do=close' },
    { label: 'Advance several months…', detail: 'Upkeep', at: '/upkeep?do=advance' },
    { label: 'Reopen last month', detail: 'Upkeep', at: '/upkeep?do=reopen' },
    ...(reopenings.size > 0
      ? [{ label: 'Take today’s figures', detail: 'Review upkeep first', at: '/upkeep' }]
      : []),
  ],
}
