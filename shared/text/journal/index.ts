import type { EventKind, JournalEvent } from '../../model/journal'
import type { Words } from '../words'
import { campaignSentences } from './campaign'
import { crewSentences } from './crews'
import { encounterSentences } from './encounter'
import { importSentences } from './imports'
import { moneySentences } from './money'
import { shipSentences } from './ships'
import { worldSentences } from './world'

const SENTENCES: { [Kind in EventKind]: (event: JournalEvent<Kind>, words: Words) => string } = {
  ...campaignSentences,
  ...crewSentences,
  ...moneySentences,
  ...worldSentences,
  ...encounterSentences,
  ...shipSentences,
  ...importSentences,
}

export function sentence<Kind extends EventKind>(
  event: JournalEvent<Kind> & { kind: Kind },
  words: Words,
): string {
  return SENTENCES[event.kind](event, words)
}

const BY_TOPIC = {
  Campaign: campaignSentences,
  Crews: crewSentences,
  Money: moneySentences,
  Standing: worldSentences,
  Encounters: encounterSentences,
  Ships: shipSentences,
  Imports: importSentences,
}
export type Topic = keyof typeof BY_TOPIC
export const TOPICS = Object.keys(BY_TOPIC) as Topic[]

export const topicOf = (kind: EventKind): Topic =>
  TOPICS.find((topic) => kind in BY_TOPIC[topic]) ?? 'Campaign'
