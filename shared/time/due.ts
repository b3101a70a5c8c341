import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { compareText } from '../core/lists'
import type { Registry } from '../core/subject'
import { compareDates, fitted, isWithin } from './dates'
import { DUE_LABELS, type DueKind } from './kinds'
import type { Calendar, GameDate } from './schema'

/** What a calendar draws on a day. */
export interface Mark {
  date: GameDate
  kind: DueKind
  title: string
  detail?: string
}

/** Something on the GM's calendar. Its words may hold secrets. */
export interface Due extends Mark {
  /** The record that it is about, if there is one. */
  subjectId?: Id
  /** Where the GM deals with it. */
  address: string
  /** Passing time pauses on reaching its day. */
  pauses?: boolean
}

/** Something that the GM must settle before time goes on. */
export interface Decision {
  /** A whole sentence, such as "A fight is still running." */
  text: string
  /** Where the GM settles it, and the words of the button that leads there. */
  address: string
  action: string
}

export type Hooks = Pick<Registry, 'cascades'>

const KINDS = Object.keys(DUE_LABELS)

export const fittedWithin = <Item extends Mark>(
  calendar: Calendar,
  due: readonly Item[],
  from: GameDate,
  to: GameDate,
): Item[] =>
  due
    .map((each) => ({ ...each, date: fitted(calendar, each.date) }))
    .filter(({ date }) => isWithin(date, from, to))

/** All that falls due from `from` to `to`, both included, in no order. */
export function dueBetween({ cascades }: Hooks, state: State, from: GameDate, to: GameDate): Due[] {
  const due = cascades.flatMap((cascade) => cascade.due?.(state, from, to) ?? [])
  return fittedWithin(state.campaign.calendar, due, from, to)
}

export const inOrder = <Item extends Mark>(marks: readonly Item[]): Item[] =>
  marks.toSorted(
    (a, b) =>
      compareDates(a.date, b.date) ||
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      (a.title === b.title ? 0 : compareText(a.title, b.title)),
  )

export const decisionsOf = ({ cascades }: Hooks, state: State): Decision[] =>
  cascades.flatMap((cascade) => cascade.decisions?.(state) ?? [])
