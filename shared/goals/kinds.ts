export const FEWEST_SEGMENTS = 2
export const MOST_SEGMENTS = 24

export const PACES = ['hand', 'steady', 'roll'] as const
export type Pace = (typeof PACES)[number]

export const PACE_LABELS: Record<Pace, string> = {
  hand: 'By hand',
  steady: 'Steadily each month',
  roll: 'By a roll each month',
}

export const DEFAULT_GOAL_RULES = {
  factionStrength: 10,
  successFills: 1,
  greatMargin: 5,
  greatFills: 2,
  criticalFills: 3,
  criticalEmpties: 1,
  jobSegments: 2,
}
