import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Roll } from '../../core/rollSchema'
import { succeeded } from '../../core/successRoll'
import type { Transaction } from '../../core/transaction'
import type { CrewCondition } from '../../crews/condition'
import { inPickingOrder } from '../../crews/commitments'
import { lowestHeads } from '../../crews/heads'
import type { OwedByEach, OwedCheck } from '../kinds'
import { rollsOwedByEach } from '../ownRolls'
import { diceOwed, EXTRA_DAMAGE, isOwedByEach, isOwedCheck, nextOwed, owedRoll, victimsOf } from '../prompts'
import type { RollSetup } from '../rollSetup'
import type { Owed } from '../schema'
import { advance, conclude, trigger } from './advance'
import { answerDamage, answerDodge } from './blows'
import { mustBeSound } from './checks'
import { conditionIn, kill, loseHp, loseSp, putOut, setStatus } from './harm'
import { dropFirst, oweNext, queueOf } from './queue'
import { type Share, shareOut } from './sharing'
import { payForRoll } from './spending'
import { afflictLowest, type Throw, throwCheck, throwForEach } from './throws'

export interface Answer extends Throw, Pick<RollSetup, 'modifiers' | 'techniqueIds'> {
  /** What is being answered, so that a second click cannot land on the next question. */
  kind: Owed['kind']
  /** Skips a roll, or says no to a choice. */
  decline?: boolean
  shares?: readonly Share[]
  /** The row that a failed collapse roll falls on, in place of the lowest HT's least committed head. */
  victimId?: Id
  /** For an attack's damage, in place of the target's own. */
  dr?: number
}

function collapse(tx: Transaction, { crew, rules, inAction }: CrewCondition, victimId?: Id): void {
  const exposed = victimId ? inAction.filter(({ id }) => id === victimId) : inPickingOrder(tx, inAction)
  if (exposed.length === 0) refuse('That member is no longer in action.')
  putOut(tx, crew.id, lowestHeads(rules, exposed, 'ht', 1), true)
}

function answerCheck(tx: Transaction, condition: CrewCondition, check: OwedCheck, answer: Answer): void {
  const { crewId } = answer
  const { rules, inAction } = condition
  const { kind, target, techniques } = owedRoll(condition, check, answer)
  const result = throwCheck(tx, answer, check, target)
  payForRoll(tx, condition, techniques)
  if (succeeded(result)) return

  if (kind === 'fright') loseSp(tx, crewId, rules.frightStress, 'fright')
  if (check === 'openingFright') afflictLowest(tx, condition, inAction, 'will', result)
  if (check === 'woundFright') oweNext(tx, crewId, { kind: 'extraDamage' })
  if (check === 'routFright') oweNext(tx, crewId, { kind: 'flee' })
  if (check === 'collapse') collapse(tx, condition, answer.victimId)
  if (check === 'dissolve') setStatus(tx, crewId, 'dissolved')
}

function answerForEach(tx: Transaction, condition: CrewCondition, kind: OwedByEach, answer: Answer): void {
  const failures = throwForEach(tx, answer, kind, rollsOwedByEach(condition, kind))
  if (kind === 'survival')
    kill(
      tx,
      failures.map(({ person }) => person),
    )
  if (kind === 'selfControl') trigger(tx, answer.crewId, failures)
}

function settleOwed(tx: Transaction, owed: Owed, answer: Answer): void {
  const { crewId, decline } = answer
  const condition = conditionIn(tx, crewId)
  const { kind } = owed
  if (kind === 'line' || kind === 'breakdown') refuse('There is nothing to answer.')
  else if (kind === 'victims') {
    if (decline) tx.log({ kind: 'membersSpared', crewId })
    else putOut(tx, crewId, victimsOf(condition, owed.personIds), false)
  } else if (kind === 'flee') {
    if (decline) tx.log({ kind: 'crewCornered', crewId })
    else setStatus(tx, crewId, 'fleeing')
  } else if (decline) tx.log({ kind: 'owedRollWaived', crewId, roll: kind })
  else if (kind === 'share') shareOut(tx, condition, owed.points, answer.shares)
  else if (kind === 'dodge') answerDodge(tx, condition, owed.blow, answer)
  else if (kind === 'damage') answerDamage(tx, condition, owed.blow, answer)
  else if (isOwedCheck(kind)) answerCheck(tx, condition, kind, answer)
  else if (isOwedByEach(kind)) answerForEach(tx, condition, kind, answer)
  else {
    const roll = tx.roll(EXTRA_DAMAGE, answer.dice)[0] as Roll
    tx.log({ kind: 'extraDamageRolled', crewId, roll, hpLeft: condition.hp.left - roll.total })
    loseHp(tx, crewId, roll.total)
  }
}

function answerFirst(tx: Transaction, answer: Answer): void {
  const [first] = queueOf(tx, answer.crewId)
  if (first?.owed.kind !== answer.kind) return refuse('That has already been settled.')
  tx.group ??= first.group
  dropFirst(tx, answer.crewId)
  settleOwed(tx, first.owed, answer)
  advance(tx, answer.crewId)
}

export const answerPrompt: Command<Answer> = {
  run(tx, answer) {
    mustBeSound(answer)
    answerFirst(tx, answer)
    conclude(tx, answer.crewId)
  },
}

/** The app makes every roll that is owed. It stops at a choice, unless it may `choose` the usual answer. */
export function answerAll(tx: Transaction, crewId: Id, choose: boolean): void {
  for (let owed = nextOwed(tx.state, crewId); owed; owed = nextOwed(tx.state, crewId)) {
    if (choose ? owed.kind === 'victims' : !diceOwed(conditionIn(tx, crewId), owed)) return
    answerFirst(tx, { crewId, kind: owed.kind })
  }
}

/** `first` answers the roll at hand, with whatever the GM has typed for it. */
export const rollAllOwed: Command<{ crewId: Id; choose?: boolean; first?: Omit<Answer, 'crewId'> }> = {
  run(tx, { crewId, choose = false, first }) {
    if (first) {
      mustBeSound(first)
      answerFirst(tx, { ...first, crewId })
    }
    answerAll(tx, crewId, choose)
    if (tx.events.length === 0) refuse('No roll is owed.')
    conclude(tx, crewId)
  },
}
