import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import type { CrewCondition } from '../crews/condition'
import type { Heads } from '../crews/heads'
import type { Attribute } from '../crews/kinds'
import { hindrances } from '../crews/quorum'
import type { Crew } from '../crews/schema'
import type { DamageKind } from '../crews/strength'
import { combatantOf } from './actions'
import type { RollKind } from './kinds'

/** As one crew, to resist something, or on members' own scores. */
export type RollMode = 'act' | 'resist' | 'alone'

/** What the GM chooses for a roll. Whatever is left out takes its usual value. */
export interface RollSetup {
  kind: RollKind
  mode?: RollMode
  /** Who takes part, or is exposed. */
  taking?: readonly Heads[]
  /** The psion or specialist. */
  leaderId?: Id
  /** The specialist's skill. With none, they roll the attribute. */
  skill?: string
  /** What the specialist's roll is based on. */
  attribute?: Attribute
  modifiers?: readonly number[]
  techniqueIds?: readonly Id[]
  /** What each participant spends: 0, 1, or 3 for a full-round action. */
  actions?: number
  /** On top of what the techniques cost. */
  fp?: number
}

export const isDamage = (kind: RollKind): kind is DamageKind => kind === 'thrust' || kind === 'swing'

/** The rolls that an attack is made with. */
export const couldHit = (kind: RollKind): boolean => kind === 'dx' || kind === 'specialist'

/** The ways to make each kind of roll, the usual one first. */
export function modesOf(kind: RollKind): [RollMode, ...RollMode[]] {
  if (kind === 'fright') return ['resist', 'alone']
  if (kind === 'ht' || kind === 'will') return ['resist', 'act', 'alone']
  return kind === 'dx' ? ['act', 'resist', 'alone'] : ['act', 'alone']
}

/** The way that a roll is first offered: on own scores, if the crew is in no state to act. */
export function usualMode(condition: CrewCondition, kind: RollKind): RollMode {
  const [usual] = modesOf(kind)
  return usual === 'act' && hindrances(condition).length > 0 ? 'alone' : usual
}

/** Without the crew, these are one member's doing. The rest are rolled by every head. */
export const isOneMembers = (kind: RollKind): boolean =>
  isDamage(kind) || kind === 'basicLift' || kind === 'psionic' || kind === 'specialist'

/** Defending and resisting are free, and so is the damage of an attack already paid for. */
export function usualActions(state: State, crew: Crew, kind: RollKind, mode: RollMode): number {
  if (kind === 'dodge' || (mode !== 'act' && modesOf(kind)[0] === 'resist')) return 0
  return isDamage(kind) && combatantOf(state, crew.id)?.attackLanded ? 0 : 1
}
