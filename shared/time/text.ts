import { countText, signedText } from '../core/text/format'
import { dateOf } from './calendar'
import { daysBetween } from './dates'
import type { CalendarEvent } from './eventSchema'
import type { Rest } from './healing'
import type { Calendar, GameDate } from './schema'

const yearText = (year: number): string => String(year).replace('-', '−')

export function monthText(calendar: Calendar, month: number): string {
  const { monthOfYear, year } = dateOf(calendar, month)
  return `${calendar.monthNames[monthOfYear]} ${yearText(year)}`
}

/** "19 March 2471". The day comes first, since a month's own name may end in a number. */
export const dateText = (calendar: Calendar, { month, day }: GameDate): string =>
  `${day} ${monthText(calendar, month)}`

/** "19 March", with the year only if it is not that of `near`. */
export function shortDateText(calendar: Calendar, date: GameDate, near: GameDate): string {
  const { monthOfYear, year } = dateOf(calendar, date.month)
  if (year !== dateOf(calendar, near.month).year) return dateText(calendar, date)
  return `${date.day} ${calendar.monthNames[monthOfYear]}`
}

/** "today", "in 5 days" or "3 days ago". */
export function distanceText(calendar: Calendar, today: GameDate, date: GameDate): string {
  const days = daysBetween(calendar, today, date)
  const near = ['yesterday', 'today', 'tomorrow'][days + 1]
  return near ?? (days > 0 ? `in ${countText(days, 'day')}` : `${countText(-days, 'day')} ago`)
}

/** "Once", "Every month" or "Every 7 days". */
export function repeatText(repeat: CalendarEvent['repeat']): string {
  if (!repeat) return 'Once'
  return `Every ${repeat.every === 1 ? repeat.unit : countText(repeat.every, repeat.unit)}`
}

export function restText({ hp, fp, sp, healed, back }: Rest): string {
  const points = Object.entries({ HP: hp, FP: fp, SP: sp }).filter(([, amount]) => amount > 0)
  return [
    ...points.map(([track, amount]) => `${signedText(amount)} ${track}`),
    ...(healed > 0 ? [`healing for ${countText(healed, 'member')}`] : []),
    ...(back > 0 ? [`${countText(back, 'member')} back`] : []),
  ].join(', ')
}

/** A journal line from before there were days has only its month. */
export const lineDateText = (
  calendar: Calendar,
  { month, day }: { month: number; day?: number | null },
): string => (day ? dateText(calendar, { month, day }) : monthText(calendar, month))
