import { capitalized } from '../core/text/format'
import { successChanceText } from '../core/text/successRoll'
import { isFrightRoll } from '../encounter/kinds'
import { toldEvent } from '../journal/players'
import type { EventKind, JournalEvent } from '../journal/schema'
import { sentence, topicOf } from '../journal/sentences'
import { type ListedRoll, rollOf } from './rolls'
import type { View } from './view'

export interface FeedLine {
  text: string
  roll: ListedRoll | null
}

const MOST_LINES = 12
/** The end of the last fight counts too, since the players are not told of a start among secrets. */
const BOUNDS: EventKind[] = [
  'encounterStarted',
  'battleStarted',
  'encounterEnded',
  'battleEnded',
  'sessionStarted',
]

/** Those who roll one by one each have a target of their own. */
function ownOdds(event: JournalEvent): string {
  if (event.kind !== 'membersRolled') return ''
  const targets = [...new Set(event.rows.map(({ target }) => target))].sort((a, b) => a - b)
  const odds = targets.map((target) => `${successChanceText(target, isFrightRoll(event.roll))} at ${target}`)
  return ` Odds: ${odds.join(', ')}.`
}

function latestLines(view: View): FeedLine[] {
  const { state, words } = view
  const feed: FeedLine[] = []
  for (let page = state.campaign.journalPages; page > 0; page--)
    for (const line of state.journal.get(String(page))?.lines.toReversed() ?? []) {
      const event = toldEvent(view, line)
      if (!event) continue
      if (BOUNDS.includes(event.kind) || feed.length === MOST_LINES) return feed
      if (!['Encounters', 'Ships'].includes(topicOf(event.kind))) continue
      const text = capitalized(sentence(event, words)) + ownOdds(event)
      feed.push({ text, roll: rollOf(event, words, state) })
    }
  return feed
}

/** What has just happened in a fight that the players know of, newest first. */
export function listFeed(view: View): FeedLine[] {
  const { encounters, battles } = view.state
  const fighters = [
    ...[...encounters.values()].flatMap(({ combatants }) => combatants.map(({ crewId }) => crewId)),
    ...[...battles.values()].flatMap(({ combatants }) => combatants.map(({ shipId }) => shipId)),
  ]
  if (!fighters.some(view.isSeen)) return []
  return view.part('feed', { label: 'Journal', address: '/journal' }, latestLines)
}
