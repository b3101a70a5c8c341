import type { Id } from './fields'

/** One step of a number's arithmetic. What `value` and `times` mean is up to its kind. */
export interface Term<Kind extends string> {
  kind: Kind
  value: number
  times?: number
  /** The person or thing that it comes from. */
  id?: Id
}

/** A number with the terms that made it. Screens and paper show the terms, and never redo the sum. */
export interface Derived<Kind extends string = CrewTermKind> {
  value: number
  terms: Term<Kind>[]
}

export const CREW_TERM_KINDS = [
  'highest',
  'slowest',
  'average',
  'exactAverage',
  'rosterHt',
  'rosterWill',
  'fixed',
  'boost',
  'assist',
  'lift',
  'scale',
  'speed',
  'dodge',
  'halved',
  'own',
  'technique',
  'modifier',
  'belowZero',
] as const
export type CrewTermKind = (typeof CREW_TERM_KINDS)[number]

export const startWith = <Kind extends string>(term: Term<Kind>): Derived<Kind> => ({
  value: term.value,
  terms: [term],
})

/** Adds `value × times`. A term that adds nothing is left out. */
export function plus<Kind extends string>(derived: Derived<Kind>, term: Term<NoInfer<Kind>>): Derived<Kind> {
  const amount = term.value * (term.times ?? 1)
  return amount === 0 ? derived : { value: derived.value + amount, terms: [...derived.terms, term] }
}
