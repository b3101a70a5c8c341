import { nameKey } from '../../core/lists'
import { COMMON_MONTHS } from '../../time/calendar'
import type { Calendar } from '../../time/schema'

/** A spreadsheet writes dates in its computer's language. */
const LOCALES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl']

const bare = (word: string): string => nameKey(word).replace(/\.$/, '')

/** Each name of a month or a weekday, long and short, with its place in the year or the week. */
function namesOf(part: 'month' | 'weekday'): Map<string, number> {
  const dates = COMMON_MONTHS.map((_, at) => (part === 'month' ? new Date(2000, at) : new Date(2000, 0, at)))
  const formats = LOCALES.flatMap((locale) =>
    (['long', 'short'] as const).map((style) => new Intl.DateTimeFormat(locale, { [part]: style })),
  )
  return new Map(formats.flatMap((format) => dates.map((date, at) => [bare(format.format(date)), at])))
}

let months: Map<string, number> | undefined
let weekdays: Map<string, number> | undefined

/** The month that a word names or is short for, or -1. */
export function indexOfName({ monthNames }: Calendar, word: string): number {
  const names = monthNames.map(nameKey)
  if (names.includes(word)) return names.indexOf(word)
  const starts = names.filter((name) => word.length >= 3 && name.startsWith(bare(word)))
  if (starts.length === 1) return names.indexOf(starts[0] ?? '')
  if (!/^\p{L}+\.?$/u.test(word)) return -1
  const common = COMMON_MONTHS[(months ??= namesOf('month')).get(bare(word)) ?? -1]
  return common ? names.indexOf(nameKey(common)) : -1
}

/** "Monday, 5 March" without its day of the week. "Mar" is a month before it is a Spanish Tuesday. */
export function withoutWeekday(calendar: Calendar, text: string): string {
  const [, word, rest = ''] = /^(\p{L}+)\.?,? (.+)$/u.exec(text) ?? []
  const isWeekday = word && indexOfName(calendar, word) < 0 && (weekdays ??= namesOf('weekday')).has(word)
  return isWeekday && /\d\D+\d/.test(rest) ? rest : text
}
