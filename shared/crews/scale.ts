import type { HouseRules, Scale } from '../campaign/houseRulesSchema'

/** Null for fewer heads than make a crew. The top row also serves above its range. */
export const scaleFor = (rules: HouseRules, heads: number): Scale | null =>
  rules.scales.findLast((scale) => heads >= scale.min) ?? null

/** Null below the lowest row. */
export const stepDown = (rules: HouseRules, scale: Scale | null, steps: number): Scale | null =>
  (scale && rules.scales[rules.scales.indexOf(scale) - steps]) ?? null
