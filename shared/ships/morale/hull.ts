import type { MoraleRules } from '../moraleRulesSchema'
import type { Ship } from '../schema'
import { DERELICT_HULL, type Trigger, TRIGGERS } from './triggers'

type Hull = Pick<Ship, 'hull' | 'maxHull'>

export const HULL_LINES: readonly number[] = TRIGGERS.flatMap((trigger) => trigger.hullLine ?? [])

export const isAtOrUnder = ({ hull, maxHull }: Hull, percent: number): boolean =>
  hull * 100 <= maxHull * percent

/** The most hull points that a ship can have and be at or under a line. */
export const hullAtLine = ({ maxHull }: Hull, percent: number): number =>
  Math.floor((maxHull * percent) / 100)

export const tenthsLost = ({ hull, maxHull }: Hull): number => Math.floor(((maxHull - hull) * 10) / maxHull)

/** A d12 that lands on such a row is rolled again. */
export const isAboveLine = (ship: Hull, { hullLine }: Trigger): boolean =>
  hullLine !== undefined && !isAtOrUnder(ship, hullLine)

export const linesCrossed = (before: Hull, after: Hull): Trigger[] =>
  TRIGGERS.filter((trigger) => isAboveLine(before, trigger) && !isAboveLine(after, trigger))

export const surrenderDc = (rules: MoraleRules, ship: Hull): number =>
  isAtOrUnder(ship, DERELICT_HULL) ? rules.derelictSurrenderDc : rules.surrenderDc
