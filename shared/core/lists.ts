import type { Id } from './fields'

const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0)

/** Letters whose stroke Unicode does not split off as an accent, and those with a second lowercase form. */
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', ħ: 'h', ı: 'i', ß: 'ss', ς: 'σ' }

/** Folds case, accents and the kind of apostrophe, so that "sao" finds "São" and "o'neil" finds "O’Neil". */
export function searchKey(text: string): string {
  // Most text has nothing but its case to fold, and every sort and search comes through here.
  if (!/[`\u0080-\uffff]/.test(text)) return text.toLowerCase()
  return text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[øłđħıßς’‘‛ʼʻ`´′＇]/g, (sign) => PLAIN_LETTERS[sign] ?? "'")
}

/** Sorts "Crew 9" before "Crew 10". Intl.Collator would too, but setting it up takes a tenth of launch. */
const sortKey = (text: string): string =>
  searchKey(text).replace(/\d+/g, (digits) => digits.padStart(12, '0'))

export const compareText = (a: string, b: string): number => compare(sortKey(a), sortKey(b))

/** Oldest first, since ids sort in the order that they were made. */
export const byAge = <Item extends { id: Id }>(items: Iterable<Item>): Item[] =>
  [...items].sort((a, b) => compare(a.id, b.id))

export const byName = <Item extends { id: Id; name: string }>(items: Iterable<Item>): Item[] =>
  [...items]
    .map((item) => ({ item, key: sortKey(item.name) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.item.id, b.item.id))
    .map(({ item }) => item)

export function sum<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): number {
  let total = 0
  for (const item of items) total += valueOf(item)
  return total
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** The first item with the greatest value. */
export function maxBy<Item>(items: Iterable<Item>, valueOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined
  let greatest = -Infinity
  for (const item of items) {
    const value = valueOf(item)
    if (value > greatest) [best, greatest] = [item, value]
  }
  return best
}

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value))

/** Names match whatever their letter case, spacing at the ends or Unicode form. */
export const nameKey = (name: string): string => name.trim().normalize().toLowerCase()

/** Whether one of `ids` stands anywhere in a value, however deep. */
export const mentions = (value: unknown, ids: ReadonlySet<Id>): boolean =>
  hasFields(value) ? Object.values(value).some((each) => mentions(each, ids)) : ids.has(value as Id)

/** Every string in a value, however deep. */
export const stringsIn = (value: unknown): string[] =>
  hasFields(value) ? Object.values(value).flatMap(stringsIn) : typeof value === 'string' ? [value] : []

/** An object or a list. */
export function hasFields(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null
}
