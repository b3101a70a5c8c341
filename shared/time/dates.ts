import { nameKey, sum } from '../core/lists'
import { COMMON_MONTHS, dateOf, gapsFrom } from './calendar'
import type { Calendar, GameDate, Leap } from './schema'

const COMMON_DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
export const USUAL_DAYS = 30

export interface Year {
  monthDays: number[]
  leap: Leap | null
}

const years = new WeakMap<Calendar, Year>()

/** Until the GM says otherwise, the usual twelve months have their real lengths, and any others 30 days. */
export function yearOf(calendar: Calendar): Year {
  const known = years.get(calendar)
  if (known) return known
  const { monthNames } = calendar
  const isCommon = nameKey(monthNames.join()) === nameKey(COMMON_MONTHS.join())
  const {
    monthDays = isCommon ? COMMON_DAYS : monthNames.map(() => USUAL_DAYS),
    leap = isCommon ? { monthOfYear: 1, every: 'gregorian' } : null,
  } = calendar
  years.set(calendar, { monthDays, leap })
  return { monthDays, leap }
}

/** The leap years from year 0 up to `year`, without it. Negative before year 0. */
function leapsBefore({ every }: Leap, year: number): number {
  const multiples = (of: number): number => Math.ceil(year / of)
  return every === 'gregorian' ? multiples(4) - multiples(100) + multiples(400) : multiples(every)
}

export function daysIn(calendar: Calendar, month: number): number {
  const { monthDays, leap } = yearOf(calendar)
  const { monthOfYear, year } = dateOf(calendar, month)
  const gained = leap?.monthOfYear === monthOfYear ? leapsBefore(leap, year + 1) - leapsBefore(leap, year) : 0
  return (monthDays[monthOfYear] ?? USUAL_DAYS) + gained
}

export const firstDayOf = (month: number): GameDate => ({ month, day: 1 })
export const lastDayOf = (calendar: Calendar, month: number): GameDate => ({
  month,
  day: daysIn(calendar, month),
})

/** A day that its month lacks, such as a 31st, falls on the month's last day. */
export function fitted(calendar: Calendar, date: GameDate): GameDate {
  const last = lastDayOf(calendar, date.month)
  return date.day > last.day ? last : date
}

/** Negative when `a` is the earlier. */
export const compareDates = (a: GameDate, b: GameDate): number => a.month - b.month || a.day - b.day
export const isBefore = (a: GameDate, b: GameDate): boolean => compareDates(a, b) < 0
export const earlierOf = (a: GameDate, b: GameDate): GameDate => (isBefore(b, a) ? b : a)

/** Both ends count. */
export const isWithin = (date: GameDate, from: GameDate, to: GameDate): boolean =>
  !isBefore(date, from) && !isBefore(to, date)

function dayNumber(calendar: Calendar, date: GameDate): number {
  const { monthDays, leap } = yearOf(calendar)
  const { monthOfYear, year } = dateOf(calendar, date.month)
  const leapDays = leap ? leapsBefore(leap, monthOfYear > leap.monthOfYear ? year + 1 : year) : 0
  const before = sum(monthDays.slice(0, monthOfYear), (days) => days)
  const missing = sum(gapsFrom(calendar, { monthOfYear, year }), (gap) => {
    const leaps =
      leap?.monthOfYear === gap.monthOfYear
        ? leapsBefore(leap, gap.year + gap.years) - leapsBefore(leap, gap.year)
        : 0
    return gap.years * (monthDays[gap.monthOfYear] ?? USUAL_DAYS) + leaps
  })
  return year * sum(monthDays, (days) => days) + before + leapDays + missing + fitted(calendar, date).day
}

/** Negative when `to` is the earlier. */
export const daysBetween = (calendar: Calendar, from: GameDate, to: GameDate): number =>
  dayNumber(calendar, to) - dayNumber(calendar, from)

/** `days` may be negative. */
export function addDays(calendar: Calendar, date: GameDate, days: number): GameDate {
  let { month, day } = fitted(calendar, date)
  day += days
  while (day < 1) day += daysIn(calendar, --month)
  while (day > daysIn(calendar, month)) day -= daysIn(calendar, month++)
  return { month, day }
}

/** The months that the days from `from` to `to` lie in. */
export const monthsOf = (from: GameDate, to: GameDate): number[] =>
  Array.from({ length: to.month - from.month + 1 }, (_, passed) => from.month + passed)

/** The last days of months that lie from `from` to `to`. */
export const monthEndsOf = (calendar: Calendar, from: GameDate, to: GameDate): GameDate[] =>
  monthsOf(from, to)
    .map((month) => lastDayOf(calendar, month))
    .filter((date) => isWithin(date, from, to))
