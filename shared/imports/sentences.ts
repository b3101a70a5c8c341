import { countText, listText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { importEvents } from './events'

export const tallyParts = (tally: Record<'added' | 'updated' | 'entries', number>): string[] => [
  ...(tally.added ? [countText(tally.added, 'new member')] : []),
  ...(tally.updated ? [`changes to ${countText(tally.updated, 'member')}`] : []),
  ...(tally.entries ? [countText(tally.entries, 'ledger entry', 'ledger entries')] : []),
]

export const importSentences: Sentences<typeof importEvents> = {
  rowsImported: (event, words) => `Imported ${listText(tallyParts(event))} into ${words.name(event.crewId)}.`,
  crewImported: ({ crewId }, words) => `Imported the crew ${words.name(crewId)}.`,
}
