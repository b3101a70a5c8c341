import type { State } from '../campaign/state'
import { byName, groupBy } from '../core/lists'
import { stricter, type Visibility } from '../players/kinds'
import { CREW_ROLES } from './kinds'
import type { Crew } from './schema'

type Family = Pick<State, 'crews'>

export const parentOf = (state: Family, crew: Crew): Crew | undefined =>
  crew.parentId === null ? undefined : state.crews.get(crew.parentId)

/** The crew, then its parent, and so on up. */
export function lineage(state: Family, crew: Crew): Crew[] {
  const line: Crew[] = []
  for (let each: Crew | undefined = crew; each; each = parentOf(state, each)) line.push(each)
  return line
}

/** The highest crew that someone leaves in moving between these two. None when `to` is within `from`. */
export function crewLeftFor(state: Family, from: Crew, to: Crew): Crew | undefined {
  const kept = lineage(state, to)
  return lineage(state, from).findLast((crew) => !kept.includes(crew))
}

const rankOf = (crew: Crew): number => CREW_ROLES.indexOf(crew.role)

/** The Party, its allies and then the Opposition, each by name. */
export const byRole = (crews: Iterable<Crew>): Crew[] => byName(crews).sort((a, b) => rankOf(a) - rankOf(b))

export interface CrewInTree {
  crew: Crew
  depth: number
}

/** Every crew below `root`, or every crew, by role and name, each parent before its sub-crews. */
export function crewTree(state: Family, root?: Crew): CrewInTree[] {
  const children = groupBy(state.crews.values(), (crew) => crew.parentId)
  // A crew that has the Party within it leads too.
  const familyRank = (crew: Crew): number =>
    Math.min(rankOf(crew), ...(children.get(crew.id) ?? []).map(familyRank))
  const below = (parent: Crew | undefined, depth: number): CrewInTree[] =>
    byRole(children.get(parent?.id ?? null) ?? [])
      .sort((a, b) => familyRank(a) - familyRank(b))
      .flatMap((crew) => [{ crew, depth }, ...below(crew, depth + 1)])
  return below(root, 0)
}

export const subCrewsOf = (state: Family, crew: Crew): Crew[] =>
  crewTree(state, crew).map((each) => each.crew)

/** In the order of `crewTree`. */
export const activeCrews = (state: Family): Crew[] =>
  crewTree(state)
    .map((each) => each.crew)
    .filter((crew) => !crew.archived)

/** A sub-crew shows no more than any crew above it. */
export const crewVisibility = (state: Family, crew: Crew): Visibility =>
  lineage(state, crew)
    .map((each) => each.visibility)
    .reduce(stricter)
