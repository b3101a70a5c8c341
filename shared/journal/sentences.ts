import { appearanceSentences } from '../appearance/sentences'
import { campaignSentences } from '../campaign/sentences'
import type { Words } from '../campaign/words'
import { crewSentences } from '../crews/sentences'
import { encounterSentences } from '../encounter/sentences'
import { experienceSentences } from '../experience/sentences'
import { gearSentences } from '../gear/sentences'
import { importSentences } from '../imports/sentences'
import { jobSentences } from '../jobs/sentences'
import { moneySentences } from '../money/sentences'
import { peopleSentences } from '../people/sentences'
import { shipSentences } from '../ships/sentences'
import { standingSentences } from '../standing/sentences'
import type { EventKind, JournalEvent } from './schema'

const SENTENCES: { [Kind in EventKind]: (event: JournalEvent<Kind>, words: Words) => string } = {
  ...campaignSentences,
  ...crewSentences,
  ...moneySentences,
  ...standingSentences,
  ...appearanceSentences,
  ...gearSentences,
  ...peopleSentences,
  ...jobSentences,
  ...experienceSentences,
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
  Standing: {
    ...standingSentences,
    ...appearanceSentences,
    ...gearSentences,
    ...peopleSentences,
    ...jobSentences,
  },
  Encounters: { ...encounterSentences, ...experienceSentences },
  Ships: shipSentences,
  Imports: importSentences,
}
export type Topic = keyof typeof BY_TOPIC
export const TOPICS = Object.keys(BY_TOPIC) as Topic[]

export const topicOf = (kind: EventKind): Topic =>
  TOPICS.find((topic) => kind in BY_TOPIC[topic]) ?? 'Campaign'
