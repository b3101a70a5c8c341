import { gathered, SUBJECTS } from '../campaign/subjects'
import type { Words } from '../campaign/words'
import type { EventKind, JournalEvent } from './schema'

const SENTENCES: { [Kind in EventKind]: (event: JournalEvent<Kind>, words: Words) => string } =
  gathered('sentences')

export function sentence<Kind extends EventKind>(
  event: JournalEvent<Kind> & { kind: Kind },
  words: Words,
): string {
  return SENTENCES[event.kind](event, words)
}

export type Topic = (typeof SUBJECTS)[number]['topic']
export const TOPICS: Topic[] = [...new Set(SUBJECTS.map(({ topic }) => topic))]

export const topicOf = (kind: EventKind): Topic =>
  SUBJECTS.find(({ events }) => kind in events)?.topic ?? 'Campaign'

const STORY = new Set<string>(SUBJECTS.flatMap(({ story }): readonly string[] => story))

export const isStory = (kind: EventKind): boolean => STORY.has(kind)
