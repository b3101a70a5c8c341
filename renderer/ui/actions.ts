import type { Component } from 'vue'
import type { State } from '@shared/campaign/state'
import type { Crew } from '@shared/crews/schema'

/** Something that a GM can do, declared once for `ActionButton`, `openMenu` and the palette. */
export interface Action {
  /** Ends in "…" if it asks for more. A button leaves that off. */
  label: string
  run: () => unknown
  icon?: Component
  danger?: boolean
  /** Why it cannot be done now. */
  why?: string | false | null
  /** Other words that the palette finds it by. */
  words?: string
}

/** The label as a button shows it. */
export const plainLabel = ({ label }: Pick<Action, 'label'>): string => label.replace('…', '')

/** A line of the palette. Choosing it goes to the address `at`, and then runs it. */
export interface Offer extends Partial<Action> {
  label: string
  /** What it is, or whose. */
  detail?: string
  at?: string
  /** It is found only if its verb or one of its `words` is typed, so that a name and Enter never do it. */
  needsVerb?: boolean
}

/** What a feature's `public/actions.ts` exports as `offers`. The palette finds that file by itself. */
export interface Offers {
  /** The records that have a place of their own. */
  records?(state: State): Offer[]
  actions?(state: State): Offer[]
  /** For the record on screen, if it is one of this feature's. These come before those of other records. */
  shownActions?(id: string, state: State): Offer[]
  /** What the typed text itself asks for, such as dice to roll. These come first. */
  typed?(query: string): Offer[]
  /** Asked only for the few crews that the GM is likely to mean. */
  crewActions?(crew: Crew, state: State): Offer[]
}

/** Actions that are done at one address. Falsy ones are left out. */
export const offeredAt = (at: string, actions: (Offer | false | null)[], detail?: string): Offer[] =>
  actions.flatMap((action) => (action ? [{ at, detail, ...action }] : []))

/** The menu of a row or card, for the palette. */
export const menuOffers = (name: string, menu: (Offer | false | null)[]): Offer[] =>
  menu.flatMap((action) => (action ? [{ detail: name, needsVerb: true, ...action }] : []))

/** Many crews have a "Food" or a "Rifle", so each such record says whose it is. */
export const crewRecords = (
  state: State,
  records: ReadonlyMap<string, { name: string; crewId: string }>,
  what: string,
  address: (crewId: string) => string,
): Offer[] =>
  [...records.values()].map(({ crewId, name }) => ({
    label: name,
    detail: `${what} · ${state.crews.get(crewId)?.name}`,
    at: address(crewId),
  }))
