import type { State } from '../campaign/state'
import { byAge } from '../core/lists'
import { SECRET } from '../players/kinds'
import { dateOf } from './calendar'
import {
  addDays,
  daysBetween,
  daysIn,
  earlierOf,
  fitted,
  isBefore,
  isWithin,
  monthsOf,
  yearOf,
} from './dates'
import type { Due } from './due'
import type { CalendarEvent } from './eventSchema'
import type { Calendar, GameDate } from './schema'

export type EventFields = Omit<CalendarEvent, 'id' | 'formerNames'>

export const blankEvent = (date: GameDate): EventFields => ({
  name: '',
  date,
  repeat: null,
  pauses: true,
  ...SECRET,
  notes: '',
})

function everyFewDays(
  calendar: Calendar,
  first: GameDate,
  every: number,
  from: GameDate,
  to: GameDate,
): GameDate[] {
  const since = daysBetween(calendar, first, from)
  const dates: GameDate[] = []
  let date = since <= 0 ? fitted(calendar, first) : addDays(calendar, from, (every - (since % every)) % every)
  for (; !isBefore(to, date); date = addDays(calendar, date, every)) dates.push(date)
  return dates
}

/** The days from `from` to `to` on which an event happens. One on a 31st takes the last day of a shorter month. */
export function occurrences(
  calendar: Calendar,
  { date, repeat }: Pick<CalendarEvent, 'date' | 'repeat'>,
  from: GameDate,
  to: GameDate,
): GameDate[] {
  const last = earlierOf(to, repeat ? (repeat.until ?? to) : date)
  if (isBefore(last, from) || last.month < date.month) return []
  if (repeat?.unit === 'day') return everyFewDays(calendar, date, repeat.every, from, last)
  const [every, first] = [repeat?.every ?? 1, dateOf(calendar, date.month)]
  function isDue(month: number): boolean {
    if (repeat?.unit !== 'year') return (month - date.month) % every === 0
    const { monthOfYear, year } = dateOf(calendar, month)
    return monthOfYear === first.monthOfYear && (year - first.year) % every === 0
  }
  return monthsOf(isBefore(from, date) ? date : from, last)
    .filter(isDue)
    .map((month) => fitted(calendar, { month, day: date.day }))
    .filter((each) => isWithin(each, from, last))
}

export const eventsDue = (state: State, from: GameDate, to: GameDate): Due[] =>
  byAge(state.calendarEvents.values()).flatMap((event) =>
    occurrences(state.campaign.calendar, event, from, to).map((date): Due => ({
      date,
      kind: 'event',
      title: event.name,
      subjectId: event.id,
      address: `/calendar/${event.id}`,
      pauses: event.pauses,
    })),
  )

export function festivalsDue({ campaign: { calendar } }: State, from: GameDate, to: GameDate): Due[] {
  const { monthDays, leap } = yearOf(calendar)
  return monthsOf(from, to).flatMap((month) =>
    (calendar.festivals ?? []).flatMap(({ name, monthOfYear, day }): Due[] => {
      if (monthOfYear !== dateOf(calendar, month).monthOfYear) return []
      // A festival on the leap day is kept only in leap years.
      const isLeapDay = leap?.monthOfYear === monthOfYear && day - 1 === monthDays[monthOfYear]
      if (isLeapDay && day > daysIn(calendar, month)) return []
      return [{ date: { month, day }, kind: 'festival', title: name, address: '/settings?tab=Calendar' }]
    }),
  )
}
