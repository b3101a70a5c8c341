import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import type { Roll } from '../../core/rollSchema'
import { judge, succeeded, THREE_DICE } from '../../core/successRoll'
import type { SuccessRoll } from '../../core/successRollSchema'
import type { Derived } from '../../core/terms'
import type { Transaction } from '../../core/transaction'
import type { CrewCondition } from '../../crews/condition'
import { inPickingOrder } from '../../crews/commitments'
import { lowestHeads } from '../../crews/heads'
import type { Attribute } from '../../crews/kinds'
import type { Person } from '../../crews/personSchema'
import type { JournalEvent } from '../../journal/schema'
import { isFrightRoll } from '../kinds'
import { type OwnRoll, requestFor } from '../ownRolls'
import { afflict } from './harm'

/** What any roll carries: the GM's own dice, if they typed them, and what the roll was for. */
export interface Throw {
  crewId: Id
  dice?: readonly number[] | undefined
  note?: string
  shared?: boolean
}

type RollName = JournalEvent<'crewRolled'>['roll']

export function throwCheck(
  tx: Transaction,
  { crewId, dice, note = '', shared = false }: Throw,
  name: RollName,
  { value: target, terms }: Derived,
  skill?: string,
): SuccessRoll {
  const roll = tx.roll(THREE_DICE, dice)[0] as Roll
  const result = { target, roll, ...judge(target, roll.total, isFrightRoll(name)) }
  tx.log({ kind: 'crewRolled', crewId, roll: name, ...(skill && { skill }), terms, result, note, shared })
  return result
}

/** Rolls for every head in one step. Returns the rolls that were failed, cut down to the heads who failed. */
export function throwForEach(
  tx: Transaction,
  { crewId, dice, note = '', shared = false }: Throw,
  name: RollName,
  rolls: readonly OwnRoll[],
): OwnRoll[] {
  const thrown = tx.roll(requestFor(rolls), dice)
  const failures: OwnRoll[] = []
  let next = 0
  const rows = rolls.map((roll) => {
    const { person, target, against } = roll
    const own = thrown.slice(next, (next += person.count))
    const failed = own.filter(({ total }) => !succeeded(judge(target, total, isFrightRoll(name)))).length
    if (failed > 0) failures.push({ ...roll, person: { ...person, count: failed } })
    const tally = [...groupBy(own, ({ total }) => total)]
      .map(([total, same]) => ({ total, heads: same.length }))
      .sort((a, b) => a.total - b.total)
    return { personId: person.id, ...(against && { against }), target, tally, failed }
  })
  tx.log({ kind: 'membersRolled', crewId, roll: name, rows, note, shared })
  return failures
}

/** One head suffers for each point of failure. */
export function afflictLowest(
  tx: Transaction,
  { crew, rules }: CrewCondition,
  exposed: readonly Person[],
  attribute: Attribute,
  { margin }: SuccessRoll,
): void {
  afflict(tx, crew.id, lowestHeads(rules, inPickingOrder(tx, exposed), attribute, margin))
}
