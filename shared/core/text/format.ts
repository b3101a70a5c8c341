import { searchKey } from '../lists'

// Written out rather than left to Intl, whose first use costs launch tens of milliseconds.
const grouped = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, ',')

/** With thousands separators, a true minus sign and at most two decimals. */
export function numberText(value: number): string {
  const [whole = '', fraction] = String(Number(Math.abs(value).toFixed(2))).split('.')
  return `${value < 0 ? '−' : ''}${grouped(whole)}${fraction ? `.${fraction}` : ''}`
}

export const signedText = (value: number): string => `${value > 0 ? '+' : ''}${numberText(value)}`

/** "+ 3" or "− 3", to follow another number. */
export const addendText = (value: number): string => `${value < 0 ? '−' : '+'} ${numberText(Math.abs(value))}`

export function moneyText(cents: number, currency: string): string {
  const digits = String(Math.abs(cents)).padStart(3, '0')
  const sign = /\p{L}$/u.test(currency) ? `${currency}\u00a0` : currency
  return `${cents < 0 ? '−' : ''}${sign}${grouped(digits.slice(0, -2))}.${digits.slice(-2)}`
}

/** Rounded up to a tenth, so that something small is never 0 MB. */
export const megabytesText = (bytes: number): string =>
  `${numberText(Math.ceil((bytes / 2 ** 20) * 10) / 10)} MB`

export const rateText = (ppm: number): string => `${String(ppm / 10_000).replace('-', '−')}%`

/** A chance from 0 to 1. */
export const chanceText = (chance: number): string => `${Number((chance * 100).toFixed(1))}%`

export const countText = (count: number, one: string, many: string = `${one}s`): string =>
  `${numberText(count)} ${count === 1 ? one : many}`

/** "Riot police ×109", or just the name of one person. */
export const headsText = (name: string, count: number): string =>
  count === 1 ? name : `${name} ×${numberText(count)}`

/** "A, B and C", cut short after `most` items. */
export function listText(items: readonly string[], most: number = Infinity): string {
  const shown =
    items.length > most + 1 ? [...items.slice(0, most), `${numberText(items.length - most)} more`] : items
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

export { searchKey }

/** Tests a `searchKey` for every word of a query. */
export function matcher(query: string): (key: string) => boolean {
  const words = searchKey(query).split(/\s+/).filter(Boolean)
  return (key) => words.every((word) => key.includes(word))
}
