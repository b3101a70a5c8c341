import type { Id } from '../../core/fields'
import type { Transaction } from '../../core/transaction'
import { conditionOf, type CrewCondition, isTogether } from '../../crews/condition'
import type { InjuryLine } from '../kinds'
import { type OwnRoll, stressTriggers } from '../ownRolls'
import { isMoot, LINE_ROLLS, nextOwed } from '../prompts'
import { conditionIn, kill, setStatus } from './harm'
import { deferOffers, dropFirst, oweNext } from './queue'

function crossLine(tx: Transaction, { crew, roster }: CrewCondition, line: InjuryLine): void {
  tx.log({ kind: 'injuryLineCrossed', crewId: crew.id, line })
  if (line === 'destruction') {
    setStatus(tx, crew.id, 'destroyed')
    kill(tx, roster)
    return
  }
  if (line === 'death') setStatus(tx, crew.id, 'dead')
  if (line === 'half' && crew.fearless) return
  oweNext(tx, crew.id, { kind: LINE_ROLLS[line] })
}

export function trigger(tx: Transaction, crewId: Id, rolls: readonly OwnRoll[]): void {
  const triggers = rolls.map(({ person, against = '' }) => ({
    personId: person.id,
    heads: person.count,
    against,
  }))
  if (triggers.length > 0) tx.log({ kind: 'disadvantagesTriggered', crewId, triggers })
}

function breakDown(tx: Transaction, condition: CrewCondition): void {
  const { id } = condition.crew
  if (isTogether(condition)) setStatus(tx, id, 'dissolved')
  trigger(tx, id, stressTriggers(condition.inAction))
  oweNext(tx, id, { kind: 'panic' })
}

/** Carries out what needs no answer, until the crew owes the GM a roll or a choice, or nothing. */
export function advance(tx: Transaction, crewId: Id): void {
  deferOffers(tx, crewId)
  for (let owed = nextOwed(tx.state, crewId); owed; owed = nextOwed(tx.state, crewId)) {
    const condition = conditionIn(tx, crewId)
    const moot = isMoot(condition, owed)
    if (!moot && owed.kind !== 'line' && owed.kind !== 'breakdown') return
    dropFirst(tx, crewId)
    if (moot) continue
    if (owed.kind === 'line') crossLine(tx, condition, owed.line)
    if (owed.kind === 'breakdown') breakDown(tx, condition)
  }
}

/** Ends a command that may have hurt or healed a crew. */
export function conclude(tx: Transaction, crewId: Id): void {
  advance(tx, crewId)
  const [was, now] = [tx.before.crews.get(crewId), conditionIn(tx, crewId)]
  if (was && isTogether(now) && conditionOf(tx.before, was).scale !== now.scale)
    tx.log({ kind: 'crewScaleChanged', crewId, scale: now.scale?.name ?? null })
}
