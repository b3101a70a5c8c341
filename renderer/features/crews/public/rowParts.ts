import { registry } from '@shared/campaign/registry'
import type { Id } from '@shared/core/fields'
import { numberText } from '@shared/core/text/format'
import { commitmentsOf, partsOf, type RowPart } from '@shared/crews/commitments'
import type { Person } from '@shared/crews/personSchema'
import { groupAlike } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'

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

export const rowParts = (ids: readonly Id[], besides?: readonly Id[]): RowPart[] =>
  partsAmong(ids, besides)(ids)

export const partText = ({ heads, text }: RowPart): string =>
  `${numberText(heads)} ${text || 'with no other duty'}`

/** The part that has the row `chosenId`, or with none chosen, every part. */
export function chosenParts(parts: readonly RowPart[], chosenId: Id | null): readonly RowPart[] {
  const chosen = parts.find(({ ids }) => chosenId !== null && ids.includes(chosenId))
  return chosen ? [chosen] : parts
}

export const idsOf = (parts: readonly RowPart[]): Id[] => parts.flatMap((part) => part.ids)

/** Choices of one head: one for each part of each shown row, the least committed first. */
export function headOptions(people: readonly Person[], besides: readonly Id[]): Option<Id>[] {
  const partsIn = partsAmong(
    people.map(({ id }) => id),
    besides,
  )
  return groupAlike(people).flatMap(({ person: { name, count }, ids }) =>
    partsIn(ids).map((part, _, parts) => ({
      value: part.ids[0] as Id,
      label: count === 1 ? name : `One of ${name}${parts.length > 1 ? ` (${partText(part)})` : ''}`,
    })),
  )
}
