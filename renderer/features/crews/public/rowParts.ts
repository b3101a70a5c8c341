import { registry } from '@shared/campaign/registry'
import type { Id } from '@shared/core/fields'
import { numberText } from '@shared/core/text/format'
import { commitmentsOf, firstOfParts, partsOf, type RowPart } from '@shared/crews/commitments'
import type { Person } from '@shared/crews/personSchema'
import { lineage } from '@shared/crews/family'
import { type AlikeRows, groupAlike } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'

const FREE = 'with no other duty'

/** Looks up the commitments of `among` once, and gives a function that parts any shown row of them. */
export function partsAmong(
  among: readonly Id[],
  besides: readonly Id[] = [],
): (ids: readonly Id[]) => RowPart[] {
  const { state } = useCampaign()
  const commitments = commitmentsOf({ state, registry }, among)
  return (ids) =>
    partsOf(
      commitments,
      ids.flatMap((id) => state.people.get(id) ?? []),
      besides,
    )
}

/** The crews that go without saying on this crew's screens: itself, and those that it is part of. */
export const homeOf = (crew: Crew): Id[] => lineage(useCampaign().state, crew).map(({ id }) => id)

export const rowParts = (ids: readonly Id[], besides?: readonly Id[]): RowPart[] =>
  partsAmong(ids, besides)(ids)

/** The parts of people who may be only some of their rows. */
export function partsOfSome(people: readonly Person[], besides: readonly Id[]): RowPart[] {
  const ids = people.map(({ id }) => id)
  return partsOf(commitmentsOf({ state: useCampaign().state, registry }, ids), people, besides)
}

/** The heads with duties beyond this crew whom a row loses if its count is lowered to `count`. */
export function struckElsewhere(
  crewId: Id,
  { ids, person }: AlikeRows,
  count: number = person.count,
): RowPart[] {
  if (count < 1 || count >= person.count) return []
  return firstOfParts(rowParts(ids, [crewId]), person.count - count).filter(({ text }) => text)
}

export const partText = ({ heads, text }: RowPart): string => `${numberText(heads)} ${text || FREE}`

/** The part that has the row `chosenId`, or with none chosen, every part. */
export function chosenParts(parts: readonly RowPart[], chosenId: Id | null): readonly RowPart[] {
  const chosen = parts.find(({ ids }) => chosenId !== null && ids.includes(chosenId))
  return chosen ? [chosen] : parts
}

export const idsOf = (parts: readonly RowPart[]): Id[] => parts.flatMap((part) => part.ids)

export interface PartedRow extends AlikeRows {
  people: Person[]
  /** What sets it apart from the other parts of its row. Empty for a row of one part. */
  text: string
}

/** Some of a crew's people, with a line for each part of each shown row, the least committed first. */
export function partedRows(crew: Crew, among: readonly Person[]): PartedRow[] {
  const byId = new Map(among.map((person) => [person.id, person]))
  const partsIn = partsAmong([...byId.keys()], homeOf(crew))
  return groupAlike(among).flatMap((row) =>
    partsIn(row.ids).map(({ ids, heads, text }, _, parts) => {
      const people = ids.flatMap((id) => byId.get(id) ?? [])
      return {
        ids,
        people,
        person: { ...(people[0] as Person), count: heads },
        text: parts.length > 1 ? text || FREE : '',
      }
    }),
  )
}

/** Choices of one head. */
export const headOptions = (crew: Crew, people: readonly Person[]): Option<Id>[] =>
  partedRows(crew, people).map(({ person: { id, name, count }, text }) => ({
    value: id,
    label: text ? `One of ${name} (${text})` : count > 1 ? `One of ${name}` : name,
  }))
