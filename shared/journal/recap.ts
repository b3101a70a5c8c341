import type { Words } from '../campaign/words'
import { groupBy } from '../core/lists'
import type { EventKind, JournalLine } from './schema'
import { sentence, type Topic, topicOf } from './sentences'

/** Corrections and settings are no part of the story. */
const BOOKKEEPING: EventKind[] = [
  'campaignChanged',
  'houseRuleChanged',
  'sessionStarted',
  'crewChanged',
  'memberChanged',
  'memberSplit',
  'entryCorrected',
  'entryDeleted',
  'billChanged',
  'investmentChanged',
  'debtChanged',
  'factionChanged',
  'licenseChanged',
  'gearChanged',
  'contactChanged',
  'jobChanged',
  'techniqueChanged',
  'shipChanged',
]

/** Keeps typed text from being read as Markdown or HTML. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&]|^[-+=]/gm, '\\$&').replace(/^(\d+)([.)])/gm, '$1\\$2')

export interface RecapScope {
  title: string
  session: number
  topics: readonly Topic[]
}

/** One game session's journal as Markdown, by month, oldest first. */
export function recapMarkdown(
  lines: readonly JournalLine[],
  words: Words,
  { title, session, topics }: RecapScope,
): string {
  const told = lines.filter(
    ({ event, ...line }) =>
      line.session === session && topics.includes(topicOf(event.kind)) && !BOOKKEEPING.includes(event.kind),
  )
  const months = [...groupBy(told, (line) => line.month)].map(([month, group]) => {
    const items = group.map(({ event }) => `- ${escaped(sentence(event, words)).replaceAll('\n', '\n  ')}`)
    return `## ${escaped(words.month(month))}\n\n${items.join('\n')}`
  })
  return `${[`# ${escaped(title)}: session ${session}`, ...months].join('\n\n')}\n`
}
