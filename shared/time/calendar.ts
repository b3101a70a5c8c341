import type { Calendar } from './schema'

export const COMMON_MONTHS: readonly string[] =
  'January February March April May June July August September October November December'.split(' ')

export interface CalendarDate {
  /** An index into the calendar's month names. */
  monthOfYear: number
  year: number
}

/** Years run on through 0, so that every year has the same months. */
export function dateOf(calendar: Calendar, month: number): CalendarDate {
  const length = calendar.monthNames.length
  const years = Math.floor((calendar.startMonth + month) / length)
  return { monthOfYear: calendar.startMonth + month - years * length, year: calendar.startYear + years }
}

export function monthOf(calendar: Calendar, { monthOfYear, year }: CalendarDate): number {
  return (year - calendar.startYear) * calendar.monthNames.length + monthOfYear - calendar.startMonth
}
