import type { State } from '@shared/campaign/state'
import type { Id } from '@shared/core/fields'
import { byName } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { rosterOf } from '@shared/crews/roster'
import { contactsOf } from '@shared/people/contacts'
import { type Option, withNone } from '@renderer/ui/options'

/** All whom a crew does not know yet: NPCs, then other crews, then their members who are no NPC already. */
export function strangerOptions(state: State, crewId: Id): Option<Id | null>[] {
  const npcs = byName(state.npcs.values())
  const crews = activeCrews(state).filter(({ id }) => id !== crewId)
  const listed = new Set([
    ...contactsOf(state, crewId).map(({ whoId }) => whoId),
    ...npcs.map(({ memberId }) => memberId),
  ])
  const options = [
    ...npcs.map(({ id, name, occupation }) => ({
      value: id,
      label: occupation ? `${name} (${occupation})` : name,
    })),
    ...crews.map(({ id, name }) => ({ value: id, label: `${name} (the whole crew)` })),
    ...crews.flatMap((crew) =>
      rosterOf(state, crew).flatMap(({ id, name, count }) =>
        count === 1 ? { value: id, label: `${name} (of ${crew.name})` } : [],
      ),
    ),
  ]
  return withNone(
    'Someone new',
    options.filter(({ value }) => !listed.has(value) && listed.add(value)),
  )
}
