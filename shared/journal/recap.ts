import { groupBy } from '../core/lists'
import type { Listing } from '../players/listing'
import { monthIn } from '../players/reading'
import type { EventKind } from './schema'
import { type Topic } from './sentences'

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
  'npcChanged',
  'placeChanged',
  'routeChanged',
  'jobChanged',
  'techniqueChanged',
  'shipChanged',
  'eventChanged',
]

/** Keeps typed text from being read as Markdown or HTML. */
const escaped = (text: string): string =>
  text.replace(/[\\`*_[\]<>#|~&]|^[-+=]/gm, '\\$&').replace(/^(\d+)([.)])/gm, '$1\\$2')

export interface RecapScope {
  session: number
  topics: readonly Topic[]
}

/** One game session's journal as Markdown, by month, oldest first. */
export function recapMarkdown(listing: Listing, { session, topics }: RecapScope): string {
  const told = listing.journal.filter(
    (line) => line.session === session && topics.includes(line.topic) && !BOOKKEEPING.includes(line.kind),
  )
  const months = [...groupBy(told, (line) => line.month)].map(([month, group]) => {
    const items = group.map(({ text }) => `- ${escaped(text).replaceAll('\n', '\n  ')}`)
    return `## ${escaped(monthIn(listing, month))}\n\n${items.join('\n')}`
  })
  return `${[`# ${escaped(listing.campaign.name)}: session ${session}`, ...months].join('\n\n')}\n`
}
