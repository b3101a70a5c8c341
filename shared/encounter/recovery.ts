import type { CrewCondition, TrackName } from '../crews/condition'
import type { Person } from '../crews/personSchema'
import { isPast } from './injury'

export interface Recovery extends Partial<Record<TrackName, number>> {
  /** Restores every member's own HP. */
  heal?: boolean
  /** Brings back those who were put out of action. */
  revive?: boolean
  /** Clears the Impaired and Carried marks. */
  restore?: boolean
  /** Rallies a fleeing crew, or brings a broken one back together. */
  reform?: boolean
}

export const lostFrom = (condition: CrewCondition, track: TrackName): number =>
  condition[track].max.value - condition[track].left

export const isHampered = ({ state, carried }: Person): boolean => state === 'impaired' || carried

/** Rest heals no wounds. */
export const fullRest = (condition: CrewCondition): Recovery => ({
  fp: lostFrom(condition, 'fp'),
  sp: lostFrom(condition, 'sp'),
  revive: true,
})

export const fullRecovery = (condition: CrewCondition): Recovery => ({
  ...fullRest(condition),
  hp: lostFrom(condition, 'hp'),
  heal: true,
  restore: true,
  reform: true,
})

/** Why the crew cannot re-form, or null if it can. */
export function barToReforming(condition: CrewCondition): string | null {
  const { crew, sp, inAction } = condition
  if (inAction.length === 0) return `${crew.name} has nobody in action to re-form it.`
  if (isPast(condition, 'death')) return `${crew.name} must be healed above −5 × HP before it can re-form.`
  return sp.left === 0 ? `${crew.name} needs at least 1 SP to re-form.` : null
}
