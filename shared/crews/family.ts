import type { State } from '../campaign/state'
import { byName, groupBy } from '../core/lists'
import { stricter, type Visibility } from '../players/kinds'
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

export interface CrewInTree {
  crew: Crew
  depth: number
}

/** Every crew below `root`, or every crew, by name, each parent before its sub-crews. */
export function crewTree(state: Family, root?: Crew): CrewInTree[] {
  const children = groupBy(state.crews.values(), (crew) => crew.parentId)
  const below = (parent: Crew | undefined, depth: number): CrewInTree[] =>
    byName(children.get(parent?.id ?? null) ?? []).flatMap((crew) => [
      { crew, depth },
      ...below(crew, depth + 1),
    ])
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
