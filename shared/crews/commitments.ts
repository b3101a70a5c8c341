import type { State } from '../campaign/state'
import type { Commitment } from '../core/commitment'
import type { Id } from '../core/fields'
import { groupBy, sum } from '../core/lists'
import type { Registry } from '../core/subject'
import { listText } from '../core/text/format'
import type { Person } from './personSchema'
import { groupAlike, headsOf } from './roster'

/** A transaction, or a screen's state with the registry. */
export interface CommitmentSource {
  state: State
  registry: Pick<Registry, 'cascades'>
}

export type Commitments = ReadonlyMap<Id, readonly Commitment[]>

/** What every subject declares of these rows, by row. */
export function commitmentsOf({ state, registry }: CommitmentSource, personIds: Iterable<Id>): Commitments {
  const among = new Set(personIds)
  const all =
    among.size === 0 ? [] : registry.cascades.flatMap((each) => each.commitments?.(state, among) ?? [])
  return groupBy(all, (each) => each.personId)
}

/** The least committed first, and otherwise in the order given. */
export function byCommitment(commitments: Commitments, people: readonly Person[]): Person[] {
  const own = ({ id }: Person): readonly Commitment[] => commitments.get(id) ?? []
  const personal = (person: Person): number => sum(own(person), (each) => Number(each.personal))
  return people.toSorted((a, b) => personal(a) - personal(b) || own(a).length - own(b).length)
}

/** The order in which heads are taken: as the roster shows them, and the least committed of each shown row first. */
export function inPickingOrder(source: CommitmentSource, people: readonly Person[]): Person[] {
  const rows = groupAlike(people)
  if (rows.length === people.length) return [...people]
  const byId = new Map(people.map((person) => [person.id, person]))
  const commitments = commitmentsOf(source, byId.keys())
  return rows.flatMap(({ ids }) =>
    byCommitment(
      commitments,
      ids.flatMap((id) => byId.get(id) ?? []),
    ),
  )
}

/** Those heads of a shown row who have the same commitments. */
export interface RowPart {
  ids: Id[]
  heads: number
  /** Empty for those who have none. */
  text: string
}

/** The first so many heads of a row's parts, the last part cut short if need be. */
export function firstOfParts(parts: readonly RowPart[], heads: number): RowPart[] {
  let wanted = heads
  return parts.flatMap((part) => {
    const taken = Math.min(wanted, part.heads)
    wanted -= taken
    return taken > 0 ? { ...part, heads: taken } : []
  })
}

/** The least committed part first. `besides` names the crews or ships that go without saying. */
export function partsOf(
  commitments: Commitments,
  people: readonly Person[],
  besides: readonly Id[] = [],
): RowPart[] {
  const own = ({ id }: Person): Commitment[] =>
    (commitments.get(id) ?? []).filter((each) => !besides.includes(each.subjectId))
  const keyOf = (person: Person): string =>
    own(person)
      .map((each) => each.subjectId + each.text)
      .join()
  return [...groupBy(byCommitment(commitments, people), keyOf).values()].map((rows) => ({
    ids: rows.map((row) => row.id),
    heads: headsOf(rows),
    text: listText(
      own(rows[0] as Person).map((each) => each.text),
      3,
    ),
  }))
}
