import type { Transaction } from '../core/transaction'
import type { JournalEvent } from './schema'

/** Goes through the whole journal. `rewrite` gives null for an event that stays as it is. */
export function rewriteEvents(tx: Transaction, rewrite: (event: JournalEvent) => JournalEvent | null): void {
  for (let number = 1; number <= tx.state.campaign.journalPages; number++) {
    const page = tx.find('journal', String(number))
    const events = page?.lines.map(({ event }) => rewrite(event))
    if (!page || !events?.some(Boolean)) continue
    tx.put('journal', {
      ...page,
      lines: page.lines.map((line, at) => ({ ...line, event: events[at] ?? line.event })),
    })
  }
}
