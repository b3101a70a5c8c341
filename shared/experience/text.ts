import type { Words } from '../campaign/words'
import { SCORE_LABELS } from '../crews/text/labels'
import type { XpEntry } from './schema'

export function xpEntryText({ kind, points, subjectId, boost, note }: XpEntry, words: Words): string {
  if (kind === 'award') return note || (points < 0 ? 'Taken back' : 'Award')
  if (kind === 'boost') return boost ? `+1 ${SCORE_LABELS[boost]}` : 'Boost'
  const label = {
    donation: 'Donated by',
    technique: 'Learned',
    ally: 'Ally:',
    enemy: 'New enemy:',
    job: points < 0 ? 'Taken back for' : 'Job:',
  }[kind]
  return `${label} ${words.name(subjectId)}`
}
