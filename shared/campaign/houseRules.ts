import { DEFAULT_RULES } from './defaults'
import type { HouseRules } from './houseRulesSchema'

/** Every house rule by its own name, the ship rules among them. */
export type RuleValues = Omit<HouseRules, 'morale'> & HouseRules['morale']
export type RuleName = keyof RuleValues

export const ruleValues = ({ morale, ...others }: HouseRules): RuleValues => ({ ...others, ...morale })

export const DEFAULTS: RuleValues = ruleValues(DEFAULT_RULES)

/** What resetting gives. A style that has left the table takes its starting reputations with it. */
export function defaultOf(rules: HouseRules, rule: RuleName): RuleValues[RuleName] {
  if (rule !== 'startingReputation') return DEFAULTS[rule]
  return DEFAULTS.startingReputation.filter((row) => rules.styles.some((style) => style.id === row.styleId))
}

export const isDefault = (rules: HouseRules, rule: RuleName): boolean =>
  JSON.stringify(ruleValues(rules)[rule]) === JSON.stringify(defaultOf(rules, rule))
