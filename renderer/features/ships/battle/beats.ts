import type { EventKind, JournalEvent } from '@shared/journal/schema'
import { capitalized } from '@shared/core/text/format'
import { sentence, topicOf } from '@shared/journal/sentences'
import type { Words } from '@shared/campaign/words'

const SHOWN = 20

/** These follow from the line before them. */
const CONSEQUENCES: ReadonlySet<EventKind> = new Set([
  'battleJoined',
  'handsShared',
  'repairsPaid',
  'moraleRerolled',
  'moraleSaved',
  'moralePenalty',
  'moralePenaltyLifted',
  'moraleCrewSaved',
  'moraleFear',
  'moraleFearLifted',
  'moraleNonLethal',
  'moraleCascade',
  'moraleCascadeDue',
  'moraleCommandPassed',
  'surrenderChecked',
  'shipSurrendered',
])

/** The running battle's latest events, newest first, each followed by its consequences in order. */
export function beatsOf(events: readonly JournalEvent[]): JournalEvent[][] {
  const start = events.findLastIndex((event) => event.kind === 'battleStarted')
  const beats: JournalEvent[][] = []
  for (const event of events.slice(Math.max(0, start)).filter((each) => topicOf(each.kind) === 'Ships')) {
    if (beats[0] && CONSEQUENCES.has(event.kind)) beats[0].push(event)
    else beats.unshift([event])
  }
  return beats.slice(0, SHOWN)
}

function toneOf(event: JournalEvent): string {
  if (event.kind === 'stationChecked' && event.dc !== null)
    return event.face + event.bonus + event.modifier < event.dc ? 'bad' : 'good'
  if (event.kind === 'moraleSaved' || event.kind === 'surrenderChecked')
    return event.margin < 0 ? 'bad' : 'good'
  return event.kind === 'shipSurrendered' || event.kind === 'moraleCascade' ? 'bad' : ''
}

const shipOf = (event: JournalEvent | undefined): string | null =>
  event && 'shipId' in event ? event.shipId : null

/** A line about the same ship as the one before it need not open with the ship's name. */
export function linesOf(beat: readonly JournalEvent[], words: Words): { text: string; tone: string }[] {
  return beat.map((event, index) => {
    const text = sentence(event, words)
    const opening = `${words.name(shipOf(beat[index - 1]))}: `
    const repeats = shipOf(event) === shipOf(beat[index - 1]) && text.startsWith(opening)
    return { text: repeats ? capitalized(text.slice(opening.length)) : text, tone: toneOf(event) }
  })
}
