import type { Id } from '@shared/core/fields'
import type { State } from '@shared/campaign/state'
import { byName } from '@shared/core/lists'
import { searchKey } from '@shared/core/text/format'

export interface Target {
  label: string
  /** What it is, or its shortcut. */
  detail: string
  key: string
  /** An address to go to, or something to do. */
  goal: string | (() => unknown)
}

export const target = (label: string, detail: string, goal: Target['goal']): Target => ({
  label,
  detail,
  goal,
  key: searchKey(label),
})

/** Each person leads to a crew that they serve in, or else to one that they served in. */
function people(state: State): Target[] {
  const homes = new Map<Id, { id: Id; name: string }>()
  for (const crew of state.crews.values())
    for (const { personId, left } of crew.members)
      if (!homes.has(personId) || (left === null && !crew.parentId)) homes.set(personId, crew)
  return [...homes].flatMap(([id, crew]) => {
    const person = state.people.get(id)
    const isSplit = state.people.get(person?.splitFrom ?? '')?.name === person?.name
    return person && !isSplit ? [target(person.name, crew.name, `/crews/${crew.id}?person=${id}`)] : []
  })
}

interface Owned {
  crewId: Id
  name: string
}

/** Everything in a campaign that has a place of its own. */
export function campaignTargets(state: State): Target[] {
  // Many crews have a "Food" or a "Rifle", so each says whose it is.
  const owned = (records: ReadonlyMap<Id, Owned>, what: string, screen: string, tab: string): Target[] =>
    [...records.values()].map(({ crewId, name }) =>
      target(name, `${what} · ${state.crews.get(crewId)?.name}`, `/${screen}/${crewId}?tab=${tab}`),
    )
  return [
    ...byName(state.crews.values()).map(({ id, name }) => target(name, 'Crew', `/crews/${id}`)),
    ...[...state.factions.values()].map(({ id, name }) => target(name, 'Faction', `/reputation/${id}`)),
    ...people(state),
    ...[...state.ships.values()].map(({ id, name }) => target(name, 'Ship', `/ships/${id}`)),
    ...[...state.jobs.values()].map(({ id, name }) => target(name, 'Job', `/jobs/${id}`)),
    ...owned(state.contacts, 'Friend or foe', 'crews', 'Contacts'),
    ...owned(state.gear, 'Gear', 'crews', 'Gear'),
    ...owned(state.bills, 'Recurring', 'ledger', 'Recurring'),
    ...owned(state.debts, 'Debt', 'ledger', 'Debts'),
    ...owned(state.investments, 'Investment', 'ledger', 'Investments'),
  ]
}
