import type { State } from '../campaign/state'
import type { DiceRequest } from '../core/dice'
import { sum } from '../core/lists'
import { THREE_DICE } from '../core/successRoll'
import type { Derived } from '../core/terms'
import {
  collectiveDamage,
  collectiveLift,
  type CrewDamage,
  crewDodge,
  halvedIfCrippled,
  psionicAttack,
} from '../crews/collective'
import { conditionOf, type CrewCondition } from '../crews/condition'
import { obstaclesTo, type Party, partyOf } from '../crews/party'
import type { Person } from '../crews/personSchema'
import type { Hindrance } from '../crews/quorum'
import type { Crew } from '../crews/schema'
import type { Technique } from '../experience/schema'
import { freeTechniques, techniquesFor } from '../experience/techniques'
import { combatantOf } from './actions'
import { type OwnRoll, requestFor } from './ownRolls'
import { isDamage, isOneMembers, modesOf, type RollSetup, usualActions } from './rollSetup'
import { attributeFor, effort, ownTarget, resistance, withModifiers } from './rollTarget'
import { leaderFor, specialistBase, specialistScore } from './specialist'

/** What is about to be rolled. `exposed` are those whom a failure can fall on. */
export type Trial =
  | { form: 'check'; target: Derived; exposed: Person[] }
  | { form: 'each'; rolls: OwnRoll[] }
  | { form: 'damage'; damage: CrewDamage; extra: Derived }
  | { form: 'lift'; pounds: Derived }

/** A roll as it would be made. The dialog shows this, and the command carries it out. */
export interface RollPlan extends Party {
  condition: CrewCondition
  techniques: Technique[]
  leader: Person | undefined
  obstacles: Hindrance[]
  trial: Trial
  /** Null when there is nothing to roll. */
  dice: DiceRequest | null
}

export function chosenTechniques(
  condition: CrewCondition,
  { kind, techniqueIds }: Pick<RollSetup, 'kind' | 'techniqueIds'>,
): Technique[] {
  return techniqueIds
    ? techniquesFor(condition, kind).filter(({ id }) => techniqueIds.includes(id))
    : freeTechniques(condition, kind)
}

function trialOf(
  condition: CrewCondition,
  setup: RollSetup,
  party: Party,
  leader: Person | undefined,
  techniques: Technique[],
): Trial {
  const { kind, modifiers } = setup
  const { mode, participants } = party
  const modified = (base: Derived): Derived => withModifiers(base, techniques, modifiers)
  const check = (score: Derived, exposed: Person[] = []): Trial => ({
    form: 'check',
    target: modified(halvedIfCrippled(condition, score)),
    exposed,
  })

  if (isDamage(kind)) {
    const [damage, extra] = [
      collectiveDamage(condition, participants, kind),
      modified({ value: 0, terms: [] }),
    ]
    return { form: 'damage', damage: { ...damage, adds: damage.adds + extra.value }, extra }
  }
  if (kind === 'basicLift') return { form: 'lift', pounds: modified(collectiveLift(condition, participants)) }
  if (kind === 'psionic') return check(psionicAttack(condition, participants, leader))
  if (kind === 'specialist')
    return check(leader ? specialistScore(condition, participants, leader, setup) : { value: 0, terms: [] })
  if (mode === 'alone')
    return {
      form: 'each',
      rolls: participants.map((person) => ({ person, target: ownTarget(condition, person, setup) })),
    }
  if (kind === 'dodge') return { form: 'check', target: modified(crewDodge(condition)), exposed: [] }

  const attribute = attributeFor(kind)
  if (mode === 'resist')
    return check(resistance(condition, participants, attribute, techniques), participants)
  const exposed = { st: [], iq: [], ht: participants, dx: condition.inAction, will: condition.inAction }
  return check(effort(condition, participants, attribute, techniques), exposed[attribute])
}

function diceOf(trial: Trial): DiceRequest | null {
  if (trial.form === 'each') return requestFor(trial.rolls)
  if (trial.form === 'check') return THREE_DICE
  return trial.form === 'damage' && trial.damage.dice > 0 ? { count: trial.damage.dice, sides: 6 } : null
}

/** Without the crew there is no scale and no shared training, but its wounds still tell. */
export const unaided = (condition: CrewCondition): CrewCondition => ({
  ...condition,
  scale: null,
  boosts: {},
})

export function planRoll(state: State, crew: Crew, setup: RollSetup): RollPlan {
  const { kind } = setup
  const condition = conditionOf(state, crew)
  const mode = modesOf(kind).find((each) => each === setup.mode) ?? modesOf(kind)[0]
  const alone = mode === 'alone'
  const techniques = alone ? [] : chosenTechniques(condition, setup)
  const actions = mode === 'resist' ? 0 : (setup.actions ?? usualActions(state, crew, kind, mode))
  const fp = sum(techniques, ({ fpCost }) => fpCost) + (mode === 'act' ? (setup.fp ?? 0) : 0)
  const solo = alone && isOneMembers(kind)
  const party = partyOf(state, condition, { mode, actions, fp }, solo ? undefined : setup.taking)
  const leader = leaderFor(condition, party.participants, setup)
  if (solo) party.participants = leader ? [{ ...leader, count: 1 }] : []

  const trial = trialOf(alone ? unaided(condition) : condition, setup, party, leader, techniques)
  // An attack that took the crew's last FP still deals its damage.
  const paidFor = isDamage(kind) && combatantOf(state, crew.id)?.attackLanded && fp === 0
  const obstacles = obstaclesTo(state, condition, party).filter(
    (each) => !paidFor || each.kind !== 'exhausted',
  )
  if (!alone && leader && setup.skill && !specialistBase(leader, setup))
    obstacles.push({ kind: 'noSkillBase', skill: setup.skill })
  return { ...party, condition, techniques, leader, obstacles, trial, dice: diceOf(trial) }
}

/** A roll too weak to hurt deals nothing; it never heals. */
export const damageDealt = ({ adds, multiplier }: CrewDamage, rolled: number): number =>
  Math.max(0, rolled + adds) * multiplier
