import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { singleOut } from '../../crews/commands/rows'
import { conditionOf, type CrewCondition, isTogether, type TrackName } from '../../crews/condition'
import { asHeads } from '../../crews/heads'
import type { CrewStatus } from '../../crews/kinds'
import type { Person } from '../../crews/personSchema'
import { stressThreshold } from '../../crews/thresholds'
import { linesCrossed } from '../injury'
import type { StressCause } from '../kinds'
import type { Owed } from '../schema'
import { oweLast, oweNext } from './queue'

export const conditionIn = (tx: Transaction, crewId: Id): CrewCondition =>
  conditionOf(tx.state, tx.get('crews', crewId))

function lose(tx: Transaction, crewId: Id, track: TrackName, points: number): void {
  const { lost } = tx.get('crews', crewId)
  if (points > 0) tx.patch('crews', crewId, { lost: { ...lost, [track]: lost[track] + points } })
}

export function setStatus(tx: Transaction, crewId: Id, status: CrewStatus): void {
  if (tx.get('crews', crewId).status === status) return
  tx.patch('crews', crewId, { status })
  tx.log({ kind: 'crewStatusChanged', crewId, status })
}

export function loseHp(tx: Transaction, crewId: Id, points: number): void {
  const { hp } = conditionIn(tx, crewId)
  lose(tx, crewId, 'hp', points)
  const lines = linesCrossed(hp.max.value, hp.left, hp.left - points)
  oweLast(tx, crewId, ...lines.map((line): Owed => ({ kind: 'line', line })))
}

export function loseFp(tx: Transaction, crewId: Id, wanted: number, combat: boolean = false): void {
  if (wanted === 0) return
  const { left } = conditionIn(tx, crewId).fp
  const points = Math.min(wanted, left)
  if (points === 0) return
  lose(tx, crewId, 'fp', points)
  tx.log({ kind: 'crewTired', crewId, combat, points, left: left - points })
}

export function loseSp(tx: Transaction, crewId: Id, wanted: number, cause: StressCause): void {
  if (wanted === 0) return
  const condition = conditionIn(tx, crewId)
  const { left: before, max } = condition.sp
  const points = Math.min(wanted, before)
  const left = before - points
  lose(tx, crewId, 'sp', points)
  tx.log({ kind: 'crewStressed', crewId, cause, points, left })

  const owed: Owed[] = []
  const half = stressThreshold(max.value)
  if (before > half && left <= half) owed.push({ kind: 'selfControl' })
  // A change of roster can leave a crew together at 0 SP. The next strain then breaks it.
  if (left === 0 && (before > 0 || isTogether(condition))) owed.push({ kind: 'breakdown' })
  oweNext(tx, crewId, ...owed)
}

export function putOut(tx: Transaction, crewId: Id, people: readonly Person[], collapsed: boolean): void {
  tx.log({ kind: 'membersPutOut', crewId, people: asHeads(people), collapsed })
  for (const id of singleOut(tx, people)) tx.patch('people', id, { state: 'out' })
}

export function kill(tx: Transaction, people: readonly Person[]): void {
  for (const id of singleOut(tx, people)) tx.patch('people', id, { state: 'dead' })
}

/** Names those whom a failed roll falls on, and offers to put them out of action. */
export function afflict(tx: Transaction, crewId: Id, victims: readonly Person[]): void {
  if (victims.length === 0) return
  tx.log({ kind: 'membersAffected', crewId, people: asHeads(victims) })
  oweNext(tx, crewId, { kind: 'victims', personIds: singleOut(tx, victims) })
}
