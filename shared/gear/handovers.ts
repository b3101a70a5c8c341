import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { bestLicenses, byRespectability, ownersOf } from './licenses'

/** Items of one crew that passed from one legal owner to another. Null is no owner: illegal. */
export interface Handover {
  crewId: Id
  gearIds: Id[]
  fromId: Id | null
  toId: Id | null
}

/** Rows split from one another are one owner for as long as the GM cannot tell them apart. */
const identity = (person: Person | null): string | null =>
  person && `${person.splitFrom ?? person.id}/${person.name}`

/** What became of these crews' gear between two states. Items that came or went are left out. */
export function handovers(before: State, after: State, crewIds: ReadonlySet<Id>): Handover[] {
  const kept = byAge(
    [...after.gear.values()].filter((gear) => crewIds.has(gear.crewId) && before.gear.has(gear.id)),
  )
  if (kept.length === 0) return []
  const [oldLicenses, newLicenses] = [bestLicenses(before), bestLicenses(after)]

  return [...groupBy(kept, (gear) => gear.crewId)].flatMap(([crewId, items]) => {
    const [oldCrew, newCrew] = [before.crews.get(crewId), after.crews.get(crewId)]
    if (!oldCrew || !newCrew) return []
    const oldItems = items.map((gear) => before.gear.get(gear.id) ?? gear)
    const was = ownersOf(byRespectability(before, oldCrew, oldLicenses), oldItems)
    const moves = ownersOf(byRespectability(after, newCrew, newLicenses), items)
      .map(({ gear, owner }, index) => ({ gear, from: was[index]?.owner ?? null, to: owner }))
      .filter(({ from, to }) => from?.id !== to?.id && identity(from) !== identity(to))
    return [...groupBy(moves, ({ from, to }) => `${from?.id}/${to?.id}`).values()].map((alike) => ({
      crewId,
      gearIds: alike.map(({ gear }) => gear.id),
      fromId: alike[0]?.from?.id ?? null,
      toId: alike[0]?.to?.id ?? null,
    }))
  })
}
