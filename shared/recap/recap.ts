import type { ListedLine } from '../journal/players'
import type { Listing } from '../players/listing'
import { dateText, monthText } from '../time/text'
import { happenings } from './happenings'
import { clockTexts, moneyTexts, peopleTexts, standingTexts } from './outcomes'
import { escaped, paragraph } from './prose'

/** A session lasts until the next begins. */
function spanText({ campaign, journal }: Listing, first: ListedLine): string {
  const { calendar, today } = campaign
  const last = journal.find(({ session }) => session > first.session) ?? today
  const ends = [first, last].map(({ month, day }) =>
    day === null ? monthText(calendar, month) : dateText(calendar, { month, day }),
  )
  return [...new Set(ends)].join(' to ')
}

/** A short account of one game session, as Markdown. Takes what `toldForRecap` gives, and is empty if that has nothing of it. */
export function recapText(state: Listing, session: number): string {
  const lines = state.journal.filter((line) => line.session === session)
  const outcomes = Object.entries({
    People: peopleTexts(state, lines),
    Money: moneyTexts(state, session, lines),
    Standing: standingTexts(state, lines),
    Clocks: clockTexts(state, lines),
  }).flatMap(([lead, sentences]) => (sentences.length > 0 ? `**${lead}.** ${paragraph(sentences)}` : []))
  const told = [
    ...happenings(state, lines),
    ...(outcomes.length > 0 ? ['## Where things stand'] : []),
    ...outcomes,
  ]
  const span = lines.slice(0, 1).map((first) => `*${escaped(spanText(state, first))}*`)
  return told.length > 0 ? `${[...span, ...told].join('\n\n')}\n` : ''
}
