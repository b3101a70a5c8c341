import type { Faction } from '@shared/standing/schema'
import type { Id } from '@shared/core/fields'
import { FACTION_KINDS } from '@shared/standing/kinds'
import type { State } from '@shared/campaign/state'
import { groupBy } from '@shared/core/lists'
import { reputationOf, WORST_REPUTATION } from '@shared/standing/reputation'
import { FACTION_KIND_LABELS } from '@shared/standing/text'

/** A faction, or the heading of a group of them. */
export interface GridRow {
  key: string
  label: string
  faction?: Faction
}

/** Best first, and those not met last. Ties keep their order. */
export function byStanding(state: State, factions: readonly Faction[], crewId: Id): Faction[] {
  const rank = ({ id }: Faction): number => reputationOf(state, crewId, id) ?? WORST_REPUTATION - 1
  return factions.toSorted((a, b) => rank(b) - rank(a))
}

export function gridRows(factions: readonly Faction[], grouped: boolean): GridRow[] {
  const rowOf = (faction: Faction): GridRow => ({ key: faction.id, label: faction.name, faction })
  if (!grouped) return factions.map(rowOf)
  const groups = groupBy(factions, (faction) => faction.kind)
  return FACTION_KINDS.flatMap((kind) => {
    const members = groups.get(kind)
    return members ? [{ key: `/${kind}`, label: FACTION_KIND_LABELS[kind] }, ...members.map(rowOf)] : []
  })
}
