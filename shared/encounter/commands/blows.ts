import { sum } from '../../core/lists'
import type { Roll } from '../../core/rollSchema'
import { succeeded } from '../../core/successRoll'
import type { Transaction } from '../../core/transaction'
import type { CrewCondition } from '../../crews/condition'
import { hpLeftOf } from '../../crews/member'
import { armorAgainst, dodgeAgainst, woundFrom } from '../attacks/defense'
import type { Blow } from '../attacks/schema'
import type { Answer } from './answers'
import { mustBeWhole } from './checks'
import { takeHit } from './injury'
import { dropFirst } from './queue'
import { payForRoll } from './spending'
import { throwCheck } from './throws'

export function answerDodge(tx: Transaction, condition: CrewCondition, blow: Blow, answer: Answer): void {
  const { crewId } = answer
  const { target, techniques } = dodgeAgainst(condition, blow, answer)
  const result = throwCheck(tx, answer, 'dodge', target)
  payForRoll(tx, condition, techniques)
  if (!succeeded(result)) return
  // The blow's damage waits right behind its dodge.
  dropFirst(tx, crewId)
  tx.log({ kind: 'attackDodged', crewId, personId: blow.personId })
}

export function answerDamage(tx: Transaction, condition: CrewCondition, owed: Blow, answer: Answer): void {
  const { crewId, modifiers = [], dr: armor = armorAgainst(condition, owed) } = answer
  mustBeWhole('DR', armor)
  const blow = { ...owed, adds: owed.adds + sum(modifiers, (each) => each) }
  const roll = tx.roll({ count: blow.dice, sides: 6 }, answer.dice)[0] as Roll
  const { points, ...hit } = woundFrom(condition.rules, blow, roll.total, armor)
  const { attackerId, personId } = blow
  tx.log({ kind: 'blowRolled', crewId, blow, roll, damage: hit.damage })
  if (!personId) return takeHit(tx, crewId, attackerId, hit)

  const person = tx.update('people', personId, (each) => (each.injury += points))
  tx.log({ kind: 'personHit', crewId, personId, attackerId, ...hit, points, hpLeft: hpLeftOf(person) })
}
