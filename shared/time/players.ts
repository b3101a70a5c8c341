import { licensesDue } from '../gear/due'
import { deadlinesDue } from '../jobs/deadlines'
import { debtsDue, upkeepDue } from '../money/due'
import { arrivalMarks } from '../places/players'
import { type LineRules, type NameRule, whenOpen, whenSeen } from '../players/rules'
import type { View } from '../players/view'
import { firstDayOf, lastDayOf } from './dates'
import { type Due, fittedWithin, inOrder, type Mark } from './due'
import type { CalendarEvent } from './eventSchema'
import { PLAYER_MONTHS } from './kinds'
import { eventsDue, festivalsDue } from './occurrences'

export const eventRule: NameRule<CalendarEvent> = {
  visibility: ({ visibility }) => visibility,
  standIn: 'an event',
  naming: () => 'title',
  address: ({ id }) => `/calendar/${id}`,
}

/** Only the date and the kind are taken from the GM's item, since its words may hold secrets. */
function marksOf(view: View, { date, kind, title, subjectId }: Due): Mark[] {
  if (!subjectId) return [{ date, kind, title: kind === 'festival' ? view.text(title, 'A festival') : title }]
  const event = view.state.calendarEvents.get(subjectId)
  if (event && view.isSeen(subjectId))
    return [{ date, kind, title: view.title(subjectId), detail: view.text(event.description) }]
  return view.isOpen(subjectId) ? [{ date, kind, title: view.title(subjectId) }] : []
}

export const listCalendar = (view: View): Mark[] =>
  view.part('calendar', { label: 'Calendar', address: '/calendar' }, (inner) => {
    const { state } = inner
    const { calendar, today } = state.campaign
    const [from, to] = [
      firstDayOf(today.month - PLAYER_MONTHS.back),
      lastDayOf(calendar, today.month + PLAYER_MONTHS.ahead),
    ]
    const due = [festivalsDue, eventsDue, deadlinesDue].flatMap((list) => list(state, from, to))
    // Payments repeat every month, so a year of them would bury the rest.
    const soon = lastDayOf(calendar, today.month + 1)
    const payments = [licensesDue, debtsDue, upkeepDue].flatMap((list) => list(state, from, soon))
    const marks = fittedWithin(calendar, [...due, ...payments], from, to).flatMap((each) =>
      marksOf(inner, each),
    )
    return inOrder([...marks, ...fittedWithin(calendar, arrivalMarks(inner), from, to)])
  })

export const timeLines: LineRules = {
  timePassed: whenSeen,
  eventHappened: whenSeen,
  crewRested: whenOpen('crewId'),
}
