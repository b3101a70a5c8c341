import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge, groupBy, nameKey } from '../core/lists'
import { VISIBILITIES, VISIBILITY_LABELS } from '../players/kinds'
import type { Npc } from './schema'

/** Players read rosters, so someone who goes by a cover name serves under it. */
export const rosterNameOf = ({ name, visibility, coverName }: Npc): string =>
  (visibility !== 'open' && coverName.trim()) || name

/** The name of their roster row, if they are not Open and it is one of their own. */
export function trueNameOnRoster(state: State, npc: Npc): string | undefined {
  const row = npc.visibility !== 'open' && npc.memberId ? state.people.get(npc.memberId) : undefined
  return row && [npc.name, ...(npc.formerNames ?? [])].includes(row.name) ? row.name : undefined
}

/** Two for whom this differs are two people to the players. */
export const knownAs = ({ visibility, coverName }: Npc): string =>
  visibility === 'known' && coverName ? `Known as ${coverName}` : VISIBILITY_LABELS[visibility]

/** First is the one that a merge keeps: the best known to the players, and of those the oldest. */
export const inMergeOrder = (npcs: Iterable<Npc>): Npc[] =>
  byAge(npcs).sort((a, b) => VISIBILITIES.indexOf(b.visibility) - VISIBILITIES.indexOf(a.visibility))

/** Each set of NPCs who share a name. */
export const namesakesIn = ({ npcs }: Pick<State, 'npcs'>): Npc[][] =>
  [...groupBy(npcs.values(), ({ name }) => nameKey(name)).values()]
    .filter((group) => group.length > 1)
    .map(inMergeOrder)

/** The id that someone has after any number of merges. Any other id stays as it is. */
export function idAfterMerges({ tombstones }: Pick<State, 'tombstones'>, id: Id): Id {
  // A set, since a damaged file could lead in a circle.
  const chain = new Set([id])
  for (const each of chain) chain.add(tombstones.get(each)?.mergedInto ?? each)
  return [...chain].at(-1) as Id
}
