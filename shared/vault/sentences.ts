import { countText, numberText } from '../core/text/format'
import type { Sentences } from '../core/text/sentences'
import type { vaultEvents } from './events'
import { TURNS } from './kinds'

export const vaultSentences: Sentences<typeof vaultEvents> = {
  notesImported: ({ title, added, updated }) =>
    `Imported the notes in “${title}”: ${countText(added, 'new page')}, and ${numberText(updated)} updated.`,
  pageTurned: ({ recordId, into }, words) => `Turned the page ${words.name(recordId)} into a ${TURNS[into]}.`,
}
