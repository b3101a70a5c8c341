import type { HouseRules } from '../campaign/houseRulesSchema'
import type { WorkKind } from './kinds'

export const byWork = (
  ...[fighting = 0, guarding = 0, research = 0, entertaining = 0, other = 0]: number[]
): Record<WorkKind, number> => ({ fighting, guarding, research, entertaining, other })

export const DEFAULT_JOB_RULES: Pick<HouseRules, 'reactions' | 'haggling' | 'pitchModifier'> = {
  reactions: {
    starts: [4, 7, 10, 13, 16, 19],
    changes: [null, -250_000, -100_000, 0, 100_000, 250_000, 500_000],
  },
  haggling: {
    ragtag: byWork(-2, -2, -2, -2, -2),
    professional: byWork(2, 2, 1, 0, 1),
    tough: byWork(2, 0, -1, -2, 0),
    terrifying: byWork(2, -2, -2, -2, -2),
    aristocratic: byWork(-2, -2, 0, 0, 0),
    sensual: byWork(-2, -2, -1, 3, 0),
    party: byWork(-1, -1, -1, 0, -1),
    scientific: byWork(-2, -1, 3, -1, 0),
  },
  pitchModifier: 3,
}
