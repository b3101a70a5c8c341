import type { RuleName } from '@shared/campaign/houseRules'

/** The tab of Settings that holds each house rule. */
export const RULE_TABS: Record<RuleName, string> = {
  quorum: 'Crew rules',
  impairedPenalty: 'Crew rules',
  assistantCap: 'Crew rules',
  liftAssistants: 'Crew rules',
  psionicCap: 'Crew rules',
  maxStress: 'Crew rules',
  frightStress: 'Crew rules',
  scales: 'Crew rules',
  xpCosts: 'Crew rules',
  styles: 'Style rules',
  prices: 'Reputation rules',
  startingReputation: 'Reputation rules',
  reactions: 'Job rules',
  haggling: 'Job rules',
  pitchModifier: 'Job rules',
  resale: 'Job rules',
  naturals: 'Ship rules',
  auras: 'Ship rules',
  commanderAffected: 'Ship rules',
  crewSaveDc: 'Ship rules',
  surrenderDc: 'Ship rules',
  derelictSurrenderDc: 'Ship rules',
  triggerDcs: 'Ship rules',
}
