import type { Id } from '../../core/fields'
import { addendText, chanceText, countText, numberText } from '../../core/text/format'
import { isInAction } from '../../crews/member'
import type { JournalEvent } from '../../journal/schema'
import type { Battle, Step } from '../battleSchema'
import { commandOrder } from '../morale/aboard'
import type { Posts } from '../morale/groups'
import { type Hands, headcount, isActive, isKnockedOut } from '../morale/hands'
import { commandDc, targetsOf } from '../morale/prompt'
import { repeatRoundOf } from '../morale/rounds'
import { commandModifier, oddsAt } from '../morale/save'
import { givesUp, type Situation } from '../morale/situation'
import type { Ship } from '../schema'
import { AURA_LABELS, FEAR_LABELS, modifierText, penaltyText, triggerName } from './morale'

/** The roll that a step asks for. */
export function promptText(situation: Situation, step: Step): { title: string; detail: string } {
  if (step.kind === 'triggerSave' || step.kind === 'surrenderCheck') {
    const { dc, needs, chance } = oddsAt(situation, commandDc(situation, step))
    const roll = `${situation.commander?.person.name} saves at ${modifierText(commandModifier(situation)?.value ?? 0)}`
    return {
      title: `${step.kind === 'triggerSave' ? triggerName(step.row) : 'Surrender check'}, DC ${dc}`,
      detail: `${roll} and ${needs ? `needs ${needs}${needs < 20 ? ' or more' : ''}` : 'cannot pass'} (${chanceText(chance)}).`,
    }
  }
  if (step.kind !== 'fear' && step.kind !== 'crewSaves' && step.kind !== 'nonLethal')
    return {
      title: 'Which trigger?',
      detail: 'A hull row whose line the ship is still above is rolled again.',
    }

  const heads = countText(headcount(targetsOf(situation, step)), 'head')
  if (step.kind === 'nonLethal') return { title: 'Non-lethal damage', detail: `One roll for ${heads}.` }
  const fear = FEAR_LABELS[step.fear]
  return step.kind === 'fear'
    ? { title: `Rounds ${fear}`, detail: `One roll for ${heads}. This round counts as the first.` }
    : {
        title: `Crew saves, DC ${situation.rules.crewSaveDc}`,
        detail: `One d20 each for ${heads}, in roster order. Those who fail are ${fear}.`,
      }
}

/** What is coming for a ship, soonest first. */
export function dueTexts(situation: Situation, { round, steps }: Battle): string[] {
  const { derelictDue, cascadesDue, penalties } = situation.combatant
  if (situation.status !== 'fighting') return []
  const repeat = repeatRoundOf(situation)
  const due = [
    steps.some((step) => step.kind === 'cascade' && step.shipId === situation.ship.id) && 'cascade now',
    derelictDue &&
      (givesUp(situation)
        ? 'surrender as this round ends, unless it takes a combat action'
        : 'derelict save as this round ends'),
    cascadesDue.length > 0 &&
      `${cascadesDue.length > 1 ? `${cascadesDue.length} cascades` : 'cascade'} next round`,
    ...penalties.filter((each) => each.span === 'nextRound').map(penaltyText),
    repeat !== null && `50% save ${repeat === round + 1 ? 'next round' : `in round ${numberText(repeat)}`}`,
  ]
  return due.filter((each) => each !== false)
}

/** "Captain, Officer, Helm". */
export function postsText(ship: Ship, { rank, auras, stations }: Posts): string {
  const isCaptain = rank !== undefined && commandOrder(ship)[rank] === ship.captainId
  const command = rank === undefined ? [] : [isCaptain ? 'Captain' : `No. ${rank + (ship.captainId ? 1 : 2)}`]
  return [...command, ...auras.map((aura) => AURA_LABELS[aura]), ...stations.map((each) => each.name)].join(
    ', ',
  )
}

export function downText(hands: Hands): string | null {
  if (!isInAction(hands.person)) return 'Out of action'
  if (hands.incapacitated) return 'Incapacitated'
  return isKnockedOut(hands) ? 'Knocked out' : null
}

function conductText({ combatant }: Situation, { fear }: Hands): string {
  if (fear?.kind === 'panicked') return combatant.noEscape ? 'cowering, no actions' : 'fleeing'
  return fear?.kind === 'frightened' ? 'cowering' : ''
}

/** What their fear has them doing, and the non-lethal damage that they have taken. */
export const conditionNotes = (situation: Situation, hands: Hands): string =>
  [
    isActive(hands) && conductText(situation, hands),
    hands.nonLethal > 0 && `${numberText(hands.nonLethal)} non-lethal`,
  ]
    .filter(Boolean)
    .join(' · ')

/** "2 rounds", or "1–3 rounds" where they differ. Empty for the steady. */
export function roundsLeftText(hands: readonly Hands[]): string {
  const rounds = [...new Set(hands.flatMap((each) => each.fear?.rounds ?? []))]
  if (rounds.length === 0) return ''
  return `${rounds.length > 1 ? `${Math.min(...rounds)}–` : ''}${countText(Math.max(...rounds), 'round')}`
}

/** Why a ship cannot leave the battle yet or, with no ship, why the battle cannot end. */
export function barToLeaving(battle: Battle, shipId?: Id): string | null {
  const owes = battle.steps.some((step) => !shipId || step.shipId === shipId)
  return owes ? 'A roll is owed. Make it first, or undo it.' : boardingBar(battle, shipId)
}

/** A boarding's result needs both of its ships to come back to. */
export function boardingBar({ boarding }: Battle, shipId?: Id): string | null {
  const isBoarding =
    boarding && (!shipId || [boarding.attacker.shipId, boarding.defender.shipId].includes(shipId))
  return isBoarding ? 'A boarding is being fought. End that encounter first.' : null
}

/** "12 + 3 skill − 2 penalties = 13 against DC 15: fails by 2". */
export function checkText({ face, bonus, modifier, dc }: JournalEvent<'stationChecked'>): string {
  const total = face + bonus + modifier
  const addends = [
    bonus && `${addendText(bonus)} skill`,
    modifier && `${addendText(modifier)} penalties`,
  ].filter(Boolean)
  const roll = addends.length > 0 ? `${face} ${addends.join(' ')} = ${numberText(total)}` : String(face)
  if (dc === null) return roll
  return `${roll} against DC ${dc}: ${total < dc ? 'fails' : 'passes'} ${total === dc ? 'exactly' : `by ${Math.abs(total - dc)}`}`
}
