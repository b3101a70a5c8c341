import { groupBy } from '../core/lists'
import { countText } from '../core/text/format'
import type { Mark } from './due'
import { DUE_LABELS, type DueKind } from './kinds'
import type { GameDate } from './schema'

/** One mark, or many of one kind on one day, which are drawn as "12 licenses". */
export interface Bundle<Item extends Mark> {
  kind: DueKind
  title: string
  marks: Item[]
}

const MOST_APART = 3

export const dateKey = ({ month, day }: GameDate): string => `${month}/${day}`

/** Marks that are in order, by their `dateKey`. */
export const byDay = <Item extends Mark>(marks: readonly Item[]): Map<string, Item[]> =>
  groupBy(marks, ({ date }) => dateKey(date))

/** The marks of one day. */
export const bundled = <Item extends Mark>(marks: readonly Item[]): Bundle<Item>[] =>
  [...groupBy(marks, ({ kind }) => kind)].flatMap(([kind, alike]) =>
    alike.length > MOST_APART
      ? [{ kind, title: countText(alike.length, DUE_LABELS[kind].toLowerCase()), marks: alike }]
      : alike.map((mark) => ({ kind, title: mark.title, marks: [mark] })),
  )
