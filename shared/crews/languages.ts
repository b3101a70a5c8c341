import { compareText, groupBy, nameKey } from '../core/lists'
import { FLUENCIES, type Fluency } from './kinds'
import type { Person } from './personSchema'

export interface Familiarity {
  name: string
  /** Who supplies it: for a language, those who share it at the best level. */
  suppliers: Person[]
}

export interface CrewLanguage extends Familiarity {
  level: Fluency
}

function pooled<Known extends { name: string; withheld: boolean }>(
  roster: readonly Person[],
  knownBy: (person: Person) => Known[],
): { name: string; offers: (Known & { person: Person })[] }[] {
  const offers = roster.flatMap((person) =>
    knownBy(person).flatMap((known) => (known.withheld ? [] : [{ ...known, person }])),
  )
  return [...groupBy(offers, (offer) => nameKey(offer.name)).values()]
    .map((same) => ({ name: same[0]?.name ?? '', offers: same }))
    .sort((a, b) => compareText(a.name, b.name))
}

const suppliersOf = (offers: { person: Person }[]): Person[] => [
  ...new Set(offers.map((offer) => offer.person)),
]

export function crewLanguages(roster: readonly Person[]): CrewLanguage[] {
  return pooled(roster, (person) => person.languages).map(({ name, offers }) => {
    const level = FLUENCIES.findLast((each) => offers.some((offer) => offer.level === each)) ?? 'broken'
    return { name, level, suppliers: suppliersOf(offers.filter((offer) => offer.level === level)) }
  })
}

export const crewCultures = (roster: readonly Person[]): Familiarity[] =>
  pooled(roster, (person) => person.cultures).map(({ name, offers }) => ({
    name,
    suppliers: suppliersOf(offers),
  }))
