import { licensesDue } from '../gear/due'
import { deadlinesDue } from '../jobs/deadlines'
import { debtsDue, upkeepDue } from '../money/due'
import { arrivalsDue } from '../places/due'
import { lastDayOf } from '../time/dates'
import { bundled, byDay } from '../time/days'
import { type Due, fittedWithin, inOrder } from '../time/due'
import { eventsDue, festivalsDue } from '../time/occurrences'
import type { State } from './state'

/** Named here, because the subjects' cascades would bring every schema along to the Overview. */
const SOURCES = [festivalsDue, eventsDue, arrivalsDue, deadlinesDue, licensesDue, debtsDue, upkeepDue]

/** What is due from today to the end of next month. Many of a kind on one day are one line. */
export function agendaOf(state: State): Due[] {
  const { calendar, today } = state.campaign
  const last = lastDayOf(calendar, today.month + 1)
  const due = SOURCES.flatMap((source) => source(state, today, last))
  return [...byDay(inOrder(fittedWithin(calendar, due, today, last))).values()]
    .flatMap(bundled)
    .flatMap(({ title, marks: [first, second] }) =>
      first ? { ...first, title, address: second ? '/calendar' : first.address } : [],
    )
}
