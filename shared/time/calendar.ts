import { sum } from '../core/lists'
import type { Calendar } from './schema'

export const COMMON_MONTHS: readonly string[] =
  'January February March April May June July August September October November December'.split(' ')

export interface CalendarDate {
  /** An index into the calendar's month names. */
  monthOfYear: number
  year: number
}

/** A run of years that lack one month, because it was added to the calendar later. */
export interface Gap extends CalendarDate {
  years: number
}

/** The gaps from a date on. Earlier dates lie that much closer to the present than whole years would put them. */
export const gapsFrom = ({ added = [], startYear }: Calendar, date: CalendarDate): Gap[] =>
  added.map(({ monthOfYear, afterYears }) => {
    const year = date.year + Number(date.monthOfYear > monthOfYear)
    return { monthOfYear, year, years: Math.max(0, startYear + afterYears - year) }
  })

const monthsMissingFrom = (calendar: Calendar, date: CalendarDate): number =>
  calendar.added ? sum(gapsFrom(calendar, date), ({ years }) => years) : 0

const missingFromStart = (calendar: Calendar): number =>
  monthsMissingFrom(calendar, { monthOfYear: calendar.startMonth, year: calendar.startYear })

/** Years run on through 0, so that every year has the same months. */
export function dateOf(calendar: Calendar, month: number): CalendarDate {
  const length = calendar.monthNames.length
  const furthest = calendar.startMonth + month + missingFromStart(calendar)
  // Stepping back over missing months may pass more of them.
  for (let missing = 0; ;) {
    const years = Math.floor((furthest - missing) / length)
    const date = { monthOfYear: furthest - missing - years * length, year: calendar.startYear + years }
    if (monthsMissingFrom(calendar, date) === missing) return date
    missing = monthsMissingFrom(calendar, date)
  }
}

/** A month that its year lacks gives the next. */
export function monthOf(calendar: Calendar, date: CalendarDate): number {
  const whole =
    (date.year - calendar.startYear) * calendar.monthNames.length + date.monthOfYear - calendar.startMonth
  return whole + monthsMissingFrom(calendar, date) - missingFromStart(calendar)
}

export const hasMonth = (calendar: Calendar, date: CalendarDate): boolean =>
  !gapsFrom(calendar, date).some(({ monthOfYear, years }) => monthOfYear === date.monthOfYear && years > 0)
