import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { compareText } from '../core/lists'
import type { Registry } from '../core/subject'
import { compareDates, fitted, isWithin } from './dates'
import { DUE_LABELS, type DueKind } from './kinds'
import type { GameDate } from './schema'

/** Something on the GM's calendar. */
export interface Due {
  date: GameDate
  kind: DueKind
  /** In the GM's words, so it may hold secrets. */
  title: string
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

type Hooks = Pick<Registry, 'cascades'>

const KINDS = Object.keys(DUE_LABELS)

/** All that falls due from `from` to `to`, both included, in order. */
export function dueBetween({ cascades }: Hooks, state: State, from: GameDate, to: GameDate): Due[] {
  return cascades
    .flatMap((cascade) => cascade.due?.(state, from, to) ?? [])
    .map((due) => ({ ...due, date: fitted(state.campaign.calendar, due.date) }))
    .filter(({ date }) => isWithin(date, from, to))
    .sort(
      (a, b) =>
        compareDates(a.date, b.date) ||
        KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
        compareText(a.title, b.title),
    )
}

export const decisionsOf = ({ cascades }: Hooks, state: State): Decision[] =>
  cascades.flatMap((cascade) => cascade.decisions?.(state) ?? [])
