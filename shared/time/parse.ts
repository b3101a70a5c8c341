import { LIMITS } from '../core/limits'
import { searchKey } from '../core/lists'
import { refuse } from '../core/refusal'
import { dateOf, hasMonth, monthOf } from './calendar'
import { addDays, daysIn, isBefore } from './dates'
import { MOST_DAYS } from './kinds'
import type { Calendar, GameDate } from './schema'
import { dateText, monthText } from './text'

const NEAR: Record<string, string> = { yesterday: '-1', today: '+0', tomorrow: '+1' }
const DAY = String.raw`(?:the )?(?<day>\d+)(?:st|nd|rd|th)?`
const YEAR = String.raw` (?<year>-?\d+)`
// A month's name may hold numbers, so each form is tried until one names a month.
const FORMS = [
  DAY,
  `${DAY} (?:of )?(?<name>.+)${YEAR}`,
  `${DAY} (?:of )?(?<name>.+)`,
  `(?<name>.+) ${DAY}${YEAR}`,
  `(?<name>.+) ${DAY}`,
].map((form) => new RegExp(`^${form}$`))

const plain = (text: string): string =>
  searchKey(text)
    .replaceAll('−', '-')
    .replace(/[\s,]+/g, ' ')
    .trim()

/** The month with that name, or the only one that starts with it. */
function monthNamed({ monthNames }: Calendar, name: string): number {
  const names = monthNames.map(plain)
  const starting = names.filter((each) => each.startsWith(name))
  return names.indexOf(starting.length === 1 ? (starting[0] ?? name) : name)
}

/** Reads "19 March 2471", "March 19", "the 19th", "tomorrow" or "+5". What is left out makes it the next such day. */
export function parseDate(calendar: Calendar, today: GameDate, typed: string): GameDate {
  const text = plain(typed)
  const ahead = /^(?:([+-]) ?|in )(\d+)(?: days?)?$/.exec(NEAR[text] ?? text)
  if (ahead && Number(ahead[2]) <= MOST_DAYS)
    return addDays(calendar, today, Number(`${ahead[1] ?? ''}${ahead[2]}`))

  for (const form of FORMS) {
    const parts = form.exec(text)?.groups
    const now = dateOf(calendar, today.month)
    const monthOfYear = parts?.name ? monthNamed(calendar, parts.name) : now.monthOfYear
    if (!parts || monthOfYear < 0) continue
    const day = Number(parts.day)
    const date = { monthOfYear, year: Number(parts.year ?? now.year) }
    let month = monthOf(calendar, date)
    if (parts.year && !hasMonth(calendar, date))
      refuse(`That year had no ${calendar.monthNames[monthOfYear]}.`)
    if (!parts.year && (isBefore({ month, day }, today) || !hasMonth(calendar, date)))
      month = parts.name ? monthOf(calendar, { monthOfYear, year: now.year + 1 }) : month + 1
    if (Math.abs(month) > LIMITS.months) refuse('That year is too far from the campaign’s first.')
    if (day < 1 || day > daysIn(calendar, month))
      refuse(`${monthText(calendar, month)} has days 1 to ${daysIn(calendar, month)}.`)
    return { month, day }
  }
  return refuse(`Type a date such as ${dateText(calendar, today)}, a day such as 19, or +5 for five days on.`)
}
