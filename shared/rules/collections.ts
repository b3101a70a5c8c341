import type { Id } from '../model/fields'

let collator: Intl.Collator | undefined

export function compareText(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true, sensitivity: 'base' })
  return collator.compare(a, b)
}

const compareIds = (a: { id: Id }, b: { id: Id }): number => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0)

/** Oldest first, since ids sort in the order that they were made. */
export const byAge = <Item extends { id: Id }>(items: Iterable<Item>): Item[] => [...items].sort(compareIds)

export const byName = <Item extends { id: Id; name: string }>(items: Iterable<Item>): Item[] =>
  [...items].sort((a, b) => compareText(a.name, b.name) || compareIds(a, b))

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
  typeof value === 'object' && value !== null
    ? Object.values(value).some((each) => mentions(each, ids))
    : ids.has(value as Id)
