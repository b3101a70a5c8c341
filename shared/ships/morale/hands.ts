import type { Id } from '../../core/fields'
import { groupBy, sum } from '../../core/lists'
import { hpLeftOf, isInAction } from '../../crews/member'
import type { Person } from '../../crews/personSchema'
import type { Cohort } from '../battleSchema'

/** Heads of one roster row who are in the same condition. */
export interface Hands extends Cohort {
  person: Person
}

export type Condition = Omit<Cohort, 'personId' | 'heads'>

const STEADY: Condition = { fear: null, nonLethal: 0, incapacitated: false, faltering: false }

export const headcount = (cohorts: readonly Pick<Cohort, 'heads'>[]): number =>
  sum(cohorts, (each) => each.heads)

export const isKnockedOut = ({ person, nonLethal }: Hands): boolean =>
  nonLethal > 0 && nonLethal >= hpLeftOf(person)

export const isActive = (hands: Hands): boolean =>
  isInAction(hands.person) && !hands.incapacitated && !isKnockedOut(hands)

export const isAble = (hands: Hands): boolean => isActive(hands) && hands.fear?.kind !== 'panicked'

/** Parts the first so many heads from the rest. */
export function takeHeads<Part extends Cohort>(parts: readonly Part[], heads: number): [Part[], Part[]] {
  const [taken, rest]: [Part[], Part[]] = [[], []]
  let wanted = heads
  for (const part of parts) {
    const share = Math.min(wanted, part.heads)
    wanted -= share
    if (share > 0) taken.push({ ...part, heads: share })
    if (share < part.heads) rest.push({ ...part, heads: part.heads - share })
  }
  return [taken, rest]
}

/** Lays a battle's cohorts over the roster as it is now, which may have shrunk or grown since. */
export function handsOf(people: readonly Person[], cohorts: readonly Cohort[]): Hands[] {
  const byPerson = groupBy(cohorts, (cohort): Id => cohort.personId)
  return people.flatMap((person) => {
    const everyone = [...(byPerson.get(person.id) ?? []), { ...STEADY, personId: person.id, heads: Infinity }]
    return takeHeads(everyone, person.count)[0].map((cohort) => ({ ...cohort, person }))
  })
}

const conditionKey = ({ fear, nonLethal, incapacitated, faltering }: Condition): string =>
  [fear?.kind, fear?.rounds, fear?.fright, nonLethal, incapacitated, faltering].join()

/** What a battle stores: those who are alike as one, and the steady not at all. */
export function cohortsOf(everyone: readonly (Cohort & { person?: Person })[]): Cohort[] {
  const steady = conditionKey(STEADY)
  const affected = everyone.filter((each) => each.heads > 0 && conditionKey(each) !== steady)
  return [...groupBy(affected, (each) => `${each.personId} ${conditionKey(each)}`).values()].map((alike) => {
    const { person, ...cohort } = alike[0] as Hands
    return { ...cohort, heads: headcount(alike) }
  })
}
