import { LIMITS } from '../../core/limits'
import { nameKey } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { hasMonth, monthOf } from '../../time/calendar'
import type { Calendar } from '../../time/schema'
import { quote } from '../quote'
import { indexOfName, withoutWeekday } from './monthNames'

export type DateOrder = 'dayFirst' | 'monthFirst'

export interface MonthContext {
  calendar: Calendar
  /** The year of a month that is written without one. Unset in a campaign's first year, which leaves no doubt. */
  year: number | undefined
  isFirstYear: boolean
  dateOrder: DateOrder | undefined
}

/** A bare number past this is a year or a spreadsheet's day count, not the campaign's nth month. */
export const LAST_COUNTED_MONTH = 1200
const TIME = /[T ]\d{1,2}:\d\d.*$/i
const YEAR_FIRST = /^(-?\d{3,7})[-/.](\d{1,2})(?:[-/.]\d{1,2})?$/
const YEAR_LAST = /^(\d{1,2})[-/.](\d{4,7})$/
const SHORT_YEAR = /^(\d{1,2}[-/.]\d{1,2}[-/.]|(\d{1,2}-)?\p{L}+\.?-)\d\d$/u
const DAY_AND_MONTH = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{3,7})$/

/** The order that "25/03/2024" proves for the "01/02/2024" beside it. */
export function dateOrderOf(cells: string[]): DateOrder | undefined {
  const orders = new Set<DateOrder>()
  for (const cell of cells) {
    const [, first, mark, second] = DAY_AND_MONTH.exec(cell.replace(TIME, '')) ?? []
    if (Number(second) > 12) orders.add('monthFirst')
    else if (Number(first) > 12 || mark === '.') orders.add('dayFirst')
  }
  return orders.size === 1 ? [...orders][0] : undefined
}

export function readMonth(cell: string, context: MonthContext, yearCell?: number): number {
  const { calendar } = context
  const { monthNames, startMonth, startYear } = calendar
  const example = `${monthNames[startMonth]} ${startYear}`
  const no = (why: string): never => refuse(`${quote(cell)} ${why}.`)
  const unreadable = (): never =>
    no(`is not a month of this campaign. Write it like “${example}”, or as 1 for the campaign’s first month`)
  const at = (monthOfYear: number, written: number | undefined): number => {
    if (monthOfYear < 0 || monthOfYear >= monthNames.length) unreadable()
    const firstTime = context.isFirstYear ? startYear + (monthOfYear < startMonth ? 1 : 0) : undefined
    const year =
      written ?? yearCell ?? context.year ?? firstTime ?? no(`has no year. Write it like “${example}”`)
    if (!hasMonth(calendar, { monthOfYear, year })) no('is in a year that did not have that month yet')
    const month = monthOf(calendar, { monthOfYear, year })
    return Math.abs(month) > LIMITS.months ? no(`is too far from the campaign’s start in ${example}`) : month
  }

  const whole = indexOfName(calendar, nameKey(cell))
  if (whole >= 0) return at(whole, undefined)
  if (cell.length > LIMITS.nameLength + 20) unreadable()
  const text = withoutWeekday(
    calendar,
    nameKey(cell)
      .replace(/[０-９]/g, (wide) => wide.normalize('NFKC'))
      .replace(/[−–]/g, '-')
      .replace(TIME, ''),
  )
  const lacksCentury = (): never => no(`does not give its year in full. Write it like “${example}”`)

  const [, endsInYear = '', lastYear = ''] = /^(.+?),? (-?\d+)$/.exec(text) ?? []
  if (indexOfName(calendar, endsInYear) >= 0) {
    // In a campaign of the 2400s, "March 24" ends in a day or in half a year.
    if (/^\d\d?$/.test(lastYear) && Math.abs(startYear) >= 200) lacksCentury()
    return at(indexOfName(calendar, endsInYear), Number(lastYear))
  }

  const counted = /^(?:month ?|m)?#?(-?\d+)(?:[.,]0{1,2}|(?:st|nd|rd|th) month)?$/.exec(text)?.[1]
  if (counted !== undefined) {
    if (yearCell !== undefined) return at(Number(counted) - 1, yearCell)
    return Math.abs(Number(counted)) > LAST_COUNTED_MONTH ? unreadable() : Number(counted) - 1
  }

  const iso = YEAR_FIRST.exec(text)
  if (iso) return at(Number(iso[2]) - 1, Number(iso[1]))
  const short = YEAR_LAST.exec(text)
  if (short) return at(Number(short[1]) - 1, Number(short[2]))

  const date = DAY_AND_MONTH.exec(text)
  if (date) {
    const [first, second] = [Number(date[1]), Number(date[3])]
    const order =
      dateOrderOf([text]) === undefined || date[2] === '.' ? context.dateOrder : dateOrderOf([text])
    if (!order && first !== second)
      no(`could have its day or its month first. Choose which, or write it like “${example}”`)
    return at((order === 'dayFirst' ? second : first) - 1, Number(date[4]))
  }

  if (SHORT_YEAR.test(text)) lacksCentury()

  // "5 March 2024", "March 5th, 2024", "Mar-2024", "2024 March" and "5 March". In "Mar-24" the number may be a day.
  const [, name = '', year] =
    /^(?:\d{1,2}(?:st|nd|rd|th|\.)?(?: of)?[- /])?(\D+?)(?: \d{1,2}(?:st|nd|rd|th)?)?(?:,?[- /](\d{3,7}))?$/.exec(
      text,
    ) ??
    /^(\D+) (\d{3,7})$/.exec(text.replace(/^(\d+)[- /](\D+)$/, '$2 $1')) ??
    unreadable()
  return at(indexOfName(calendar, name), year ? Number(year) : undefined)
}
