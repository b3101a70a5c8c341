import type { DiceRequest } from '../../core/dice'
import type { Step, StepOf } from '../battleSchema'
import { commandOrder } from './aboard'
import { type Hands, headcount, isActive } from './hands'
import { surrenderDc } from './hull'
import { crewOf, type Situation } from './situation'
import { triggerDc } from './triggers'

/** Those whom a step falls on. Fear passes over anyone who is out of action. */
export function targetsOf(situation: Situation, step: StepOf<'fear' | 'crewSaves' | 'nonLethal'>): Hands[] {
  if (step.kind === 'nonLethal') return crewOf(situation)
  const who = step.kind === 'fear' ? step.who : 'crew'
  if (who === 'crew') return crewOf(situation).filter(isActive)
  const chain = new Set(commandOrder(situation.ship))
  return situation.hands.filter(
    (each) => isActive(each) && (who === 'chain' ? chain.has(each.personId) : each.faltering),
  )
}

export const commandDc = (
  { rules, ship }: Situation,
  step: StepOf<'triggerSave' | 'surrenderCheck'>,
): number => (step.kind === 'triggerSave' ? triggerDc(rules, step.row) : surrenderDc(rules, ship))

/** The dice that a step needs. Null when it needs none, or there is nobody to roll them for. */
export function diceFor(situation: Situation, step: Step): DiceRequest | null {
  switch (step.kind) {
    case 'pickTrigger':
      return { count: 1, sides: 12 }
    case 'triggerSave':
    case 'surrenderCheck':
      return situation.commander && { count: 1, sides: 20 }
    case 'crewSaves':
    case 'fear':
    case 'nonLethal': {
      const heads = headcount(targetsOf(situation, step))
      if (heads === 0) return null
      if (step.kind === 'crewSaves') return { count: 1, sides: 20, times: heads }
      return { count: 1, sides: step.kind === 'fear' ? 4 : 6 }
    }
    default:
      return null
  }
}
