import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge, groupBy, maxBy, nameKey } from '../../core/lists'
import type { Person } from '../../crews/personSchema'
import { type AlikeRows, groupAlike, headsOf, rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { type Arrival, sourceOf } from './merge'

/** The share of skills, traits and attacks that two files must have in common to be taken for one character. */
const LEAST_LIKENESS = 0.75

/** Files of different characters often share an id, and GCA5 files have none, so the name must agree too. */
const cameFrom = ({ source }: Person, { fileId, name }: Arrival): boolean =>
  source !== null && source.key === fileId && nameKey(source.name) === nameKey(name)

/** Rows that injury or the like has split are still one row to a file that names them once. */
function rowsFor(people: Person[], timesNamed: number): AlikeRows[] {
  const [first] = people
  const origins = new Set(people.map(({ id, splitFrom }) => splitFrom ?? id))
  return first && timesNamed === 1 && origins.size === 1
    ? [{ person: { ...first, count: headsOf(people) }, ids: people.map(({ id }) => id) }]
    : groupAlike(people)
}

/** Anyone in the campaign who came from this very character file. */
export function importedBefore(state: State, arrival: Arrival): AlikeRows[] {
  if (arrival.fileId === undefined) return []
  const people = [...state.people.values()].filter((each) => each.state !== 'dead' && cameFrom(each, arrival))
  return rowsFor(byAge(people), 1)
}

/**
 * Who each arrival already is, if anyone: the crew's member from the same file, its member of that name, or
 * someone from the same file who serves elsewhere. Nobody is matched twice.
 */
export function matchArrivals(
  state: State,
  crew: Crew | undefined,
  arrivals: readonly Arrival[],
): (AlikeRows | null)[] {
  const roster = crew ? rosterOf(state, crew) : []
  const serving = new Set(roster.map(({ id }) => id))
  const named = groupBy(arrivals, ({ name }) => nameKey(name))
  const namesakes = new Map(
    [...groupBy(roster, ({ name }) => nameKey(name))].map(([key, people]) => [
      key,
      rowsFor(people, named.get(key)?.length ?? 0),
    ]),
  )
  const taken = new Set<string>()
  const isFree = ({ ids }: AlikeRows): boolean => !ids.some((id) => taken.has(id))

  return arrivals.map((arrival) => {
    const earlier = importedBefore(state, arrival).filter(isFree)
    const match =
      earlier.find(({ person }) => serving.has(person.id)) ??
      namesakes.get(nameKey(arrival.name))?.find(isFree) ??
      earlier[0]
    for (const id of match?.ids ?? []) taken.add(id)
    return match ?? null
  })
}

const listedIn = (source: Person['source']): Set<string> =>
  new Set(
    Object.values(source?.listed ?? {})
      .flat()
      .map(nameKey),
  )

/**
 * Someone whose file had this one's id and nearly the same lists, under another name. That is either the same
 * character renamed or a copy of their sheet, which only the GM can tell.
 */
export function lookalikeOf(
  state: State,
  arrival: Arrival,
  taken: ReadonlySet<Id> = new Set(),
): AlikeRows | null {
  const theirs = listedIn(sourceOf(arrival))
  function likeness({ source }: Person): number {
    const ours = listedIn(source)
    const shared = [...ours].filter((name) => theirs.has(name)).length
    return shared && shared / Math.max(ours.size, theirs.size)
  }
  const people = [...state.people.values()].filter(
    ({ id, source, state }) => source && source.key === arrival.fileId && state !== 'dead' && !taken.has(id),
  )
  const best = maxBy(groupAlike(byAge(people)), ({ person }) => likeness(person))
  return best && likeness(best.person) >= LEAST_LIKENESS ? best : null
}
