import { dateOf } from './calendar'
import type { Calendar } from './schema'

export function monthText(calendar: Calendar, month: number): string {
  const { monthOfYear, year } = dateOf(calendar, month)
  return `${calendar.monthNames[monthOfYear]} ${String(year).replace('-', '−')}`
}
