import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, byName, groupBy } from '../core/lists'
import type { Person } from '../crews/personSchema'
import { rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { Gear, License } from './schema'

/** Most respectable first. */
export const LICENSE_CLASSES: readonly number[] = [0, 1, 2, 3, 4]

/** Each holder's best valid license. Make it once to ask about many crews. */
export type BestLicenses = ReadonlyMap<Id, License>

export function bestLicenses(state: State): BestLicenses {
  const best = new Map<Id, License>()
  for (const license of byAge(state.licenses.values()))
    if (!license.lapsed && license.lc < (best.get(license.holderId)?.lc ?? Infinity))
      best.set(license.holderId, license)
  return best
}

export interface ClassedMember {
  person: Person
  lc: number
  /** The license that the class comes from, or null when it is their own. */
  license: License | null
}

export function classOf(person: Person, licenses: BestLicenses): ClassedMember {
  const license = licenses.get(person.id)
  return license && license.lc < person.lc
    ? { person, lc: license.lc, license }
    : { person, lc: person.lc, license: null }
}

/** The roster, most respectable first, ties in roster order. */
export const byRespectability = (
  state: State,
  crew: Crew,
  licenses: BestLicenses = bestLicenses(state),
): ClassedMember[] =>
  rosterOf(state, crew)
    .map((person) => classOf(person, licenses))
    .sort((a, b) => a.lc - b.lc)

/** Those through whom the crew could own an item of this class. */
export const whoCanOwn = (members: readonly ClassedMember[], lc: number): ClassedMember[] =>
  members.filter((member) => member.lc <= lc)

export interface OwnedGear {
  gear: Gear
  /** Null when the item is illegal. */
  owner: Person | null
}

/** `members` must be in the order of `byRespectability`. */
export function ownersOf(members: readonly ClassedMember[], items: readonly Gear[]): OwnedGear[] {
  const byId = new Map(members.map((member) => [member.person.id, member]))
  return items.map((gear) => {
    const candidates = [gear.ownerId === null ? undefined : byId.get(gear.ownerId), members[0]]
    return { gear, owner: candidates.find((member) => member && member.lc <= gear.lc)?.person ?? null }
  })
}

export const gearOf = (state: State, crewId: Id): Gear[] =>
  byName([...state.gear.values()].filter((gear) => gear.crewId === crewId))

/** A crew's gear by name, each item with its legal owner. */
export const ownedGearOf = (state: State, crew: Crew): OwnedGear[] =>
  ownersOf(byRespectability(state, crew), gearOf(state, crew.id))

/** By crew id, oldest item first. A crew with none is left out. */
export function illegalGear(state: State): Map<Id, Gear[]> {
  const licenses = bestLicenses(state)
  const illegal = new Map<Id, Gear[]>()
  for (const [crewId, items] of groupBy(state.gear.values(), (gear) => gear.crewId)) {
    const crew = state.crews.get(crewId)
    const owned = crew ? ownersOf(byRespectability(state, crew, licenses), items) : []
    const unowned = owned.filter(({ owner }) => owner === null).map(({ gear }) => gear)
    if (unowned.length > 0) illegal.set(crewId, byAge(unowned))
  }
  return illegal
}

/** Those that its roster holds and those that it pays for, by name. */
export function licensesOf(state: State, crew: Crew): License[] {
  const holders = new Set(rosterOf(state, crew).map((person) => person.id))
  return byName(
    [...state.licenses.values()].filter((each) => holders.has(each.holderId) || each.payerId === crew.id),
  )
}

/** When a term that starts in `month` falls due. */
export const dueAfter = (month: number, termMonths: number | null): number | null =>
  termMonths === null ? null : month + termMonths
