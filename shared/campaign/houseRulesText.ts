import type { RuleName } from './houseRules'

export const RULE_TEXT: Record<RuleName, { label: string; about: string }> = {
  impairedPenalty: {
    label: 'Impaired penalty',
    about: 'Comes off an impaired member’s own ST, DX, IQ, HT and Will.',
  },
  quorum: { label: 'Quorum', about: 'How many of those in action must take part in a collective action.' },
  assistantCap: {
    label: 'Cap on assistants',
    about: 'The most assistants who add their bonus to one score.',
  },
  liftAssistants: {
    label: 'Basic Lift assistants',
    about: 'Who adds the scale’s modifier to the strongest member’s lift.',
  },
  psionicCap: { label: 'Psionic boosters', about: 'The most teammates who can lend their Will to a psion.' },
  maxStress: { label: 'Maximum SP', about: 'What a crew’s stress points are based on.' },
  unskilledPenalty: {
    label: 'Unskilled weapon penalty',
    about: 'Comes off DX for a weapon whose skill its bearer lacks.',
  },
  armorApplies: { label: 'Armor against a crew', about: 'Where DR comes off the damage of a crew’s attack.' },
  frightStress: { label: 'SP lost to fright', about: 'What a failed Fright Check costs the crew.' },
  dailyRest: {
    label: 'Daily rest',
    about: 'Whether a day restores FP and SP, and brings back those put out of action.',
  },
  memberHealing: {
    label: 'Members’ healing',
    about: 'The HP that each living member heals in a day. Use 0 for none.',
  },
  crewHealing: {
    label: 'Crews’ healing',
    about: 'The HP that a crew heals in a day. Use a fixed 0 for none.',
  },
  xpCosts: { label: 'Boost costs', about: 'The XP that a crew pays for each +1.' },
  scales: {
    label: 'Scale table',
    about: 'Each headcount’s modifier and cost multiplier. Moving a boundary moves its neighbor’s too.',
  },
  styles: { label: 'Style table', about: 'A month costs the base times the scale’s cost multiplier.' },
  startingReputation: {
    label: 'Starting reputation',
    about: 'What each style suggests at a first meeting, by kind of faction.',
  },
  prices: { label: 'Price table', about: 'How a faction’s prices follow the crew’s reputation.' },
  reactions: {
    label: 'Reaction table',
    about: 'The band that each total falls in, and what it does to a job’s reward.',
  },
  haggling: { label: 'Styles at haggling', about: 'What each style adds to the roll, by kind of work.' },
  pitchModifier: {
    label: 'Pitch at haggling',
    about: 'Added for a pitch that succeeded, and taken off for one that failed.',
  },
  resale: { label: 'Resale value', about: 'The percentage of its list price that gear sells for.' },
  factionStrength: {
    label: 'Usual strength',
    about: 'What a goal rolls against if its owner has no strength of its own.',
  },
  successFills: { label: 'Success in the faction turn', about: 'The segments that it fills.' },
  greatMargin: {
    label: 'Margin of a great success',
    about: 'A success by this much or more is a great one.',
  },
  greatFills: { label: 'Great success in the faction turn', about: 'The segments that it fills.' },
  criticalFills: { label: 'Critical success in the faction turn', about: 'The segments that it fills.' },
  criticalEmpties: { label: 'Critical failure in the faction turn', about: 'The segments that it empties.' },
  jobSegments: {
    label: 'A job’s effect on a goal',
    about: 'The segments that are suggested for a job that helps or hinders one.',
  },
  naturals: { label: 'Natural 1 and 20', about: 'Whether those rolls settle a morale save by themselves.' },
  auras: { label: 'Auras', about: 'How a chaplain, an officer and Inspire Resilience combine.' },
  commanderAffected: {
    label: 'Fear and the commander',
    about: 'Whether results that land on the crew include whoever commands.',
  },
  crewSaveDc: {
    label: 'Crew save DC',
    about: 'For the save that each of the crew makes after a bridge hit or a boarding.',
  },
  surrenderDc: { label: 'Surrender DC', about: 'For a surrender check above 10% hull.' },
  derelictSurrenderDc: {
    label: 'Derelict surrender DC',
    about: 'For a surrender check at 10% hull or less.',
  },
  triggerDcs: { label: 'Trigger DCs', about: 'The DC of each of the twelve morale triggers.' },
}
