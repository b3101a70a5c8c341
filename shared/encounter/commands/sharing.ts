import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { splitRow } from '../../crews/commands/rows'
import { inPickingOrder } from '../../crews/commitments'
import type { CrewCondition } from '../../crews/condition'
import type { Person } from '../../crews/personSchema'
import type { JournalEvent } from '../../journal/schema'
import { bearersOf, evenSplit } from '../injury'
import { mustBeWhole } from './checks'

/** Damage for some rows to bear between them, evenly. */
export interface Share {
  personIds: readonly Id[]
  points: number
}

type Borne = JournalEvent<'damageSharedOut'>['shares']

function injure(tx: Transaction, { id, count }: Person, points: number): Borne {
  const [each, odd] = [Math.floor(points / count), points % count]
  const parts = [
    { heads: odd, each: each + 1 },
    { heads: count - odd, each },
  ].filter((part) => part.heads > 0 && part.each > 0)
  return parts.map((part) => {
    const personId = splitRow(tx, id, part.heads)
    tx.patch('people', personId, { injury: tx.get('people', personId).injury + part.each })
    return { personId, ...part }
  })
}

/** With no `shares`, the split is even. */
export function shareOut(
  tx: Transaction,
  condition: CrewCondition,
  total: number,
  shares?: readonly Share[],
): void {
  const chosen = shares ?? [{ personIds: bearersOf(condition).map(({ id }) => id), points: total }]
  for (const { points } of chosen) mustBeWhole('A share', points, 0, total)
  const given = sum(chosen, ({ points }) => points)
  if (given !== total)
    refuse(`The shares add up to ${numberText(given)}, and must come to ${numberText(total)}.`)

  const unclaimed = new Map(condition.roster.map((person) => [person.id, person]))
  const claim = (id: Id): Person => {
    const person = unclaimed.get(id) ?? refuse('Give each member of the crew one share at most.')
    unclaimed.delete(id)
    return person
  }
  const borne = chosen.flatMap(({ personIds, points }) => {
    if (personIds.length === 0) refuse('Every share needs someone to bear it.')
    const people = inPickingOrder(tx, personIds.map(claim))
    const parts = evenSplit(people, points)
    return people.flatMap((person, index) => injure(tx, person, parts[index] ?? 0))
  })
  tx.log({ kind: 'damageSharedOut', crewId: condition.crew.id, shares: borne })
}
