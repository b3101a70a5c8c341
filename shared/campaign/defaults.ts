import { RAGTAG, type StylePerk } from '../appearance/kinds'
import { DEFAULT_GOAL_RULES } from '../goals/kinds'
import { DEFAULT_JOB_RULES } from '../jobs/defaults'
import type { HouseRules, Style } from './houseRulesSchema'

function style(name: string, dollars: number, effect: string, perk: StylePerk | null = null): Style {
  return { id: name.toLowerCase(), name, cents: dollars * 100, perk, effect }
}

const price = (percent: number | null, gifts: boolean = false): HouseRules['prices'][number] => ({
  markup: percent === null ? null : percent * 10_000,
  gifts,
})

export const DEFAULT_RULES: HouseRules = {
  impairedPenalty: 2,
  scales: [
    { name: 'Beta', min: 2, max: 10, modifier: 3, costMultiplier: 3 },
    { name: 'Gamma', min: 11, max: 100, modifier: 6, costMultiplier: 18 },
    { name: 'Delta', min: 101, max: 1000, modifier: 9, costMultiplier: 27 },
  ],
  quorum: 'moreThanHalf',
  maxStress: 'will',
  liftAssistants: 'all',
  psionicCap: 'halfScale',
  assistantCap: null,
  unskilledPenalty: 4,
  armorApplies: 'afterScale',
  frightStress: 1,
  dailyRest: true,
  memberHealing: 1,
  crewHealing: 'modifier',
  styles: [
    {
      ...style('Ragtag', 0, 'Nobody expects much of them: clients bid low, and the law looks elsewhere.'),
      id: RAGTAG,
    },
    style('Professional', 100, 'Matching colors and steady pay. Clients listen, and others take note too.'),
    style('Tough', 30, 'The first call for picket lines, frontier hunts and other bruising work.'),
    style(
      'Terrifying',
      40,
      'Onlookers panic on sight. Can learn to open a fight with a Fright Check.',
      'terror',
    ),
    style(
      'Aristocratic',
      600,
      'Invited and petitioned more than hired. Two heads in three must serve.',
      'servants',
    ),
    style('Sensual', 300, 'Booked for the stage, not the fight, which opens doors of its own.'),
    style('Party', 35, 'Every head turns and few offers follow. Enemies see no threat.'),
    style('Order', 50, 'Welcome among the faithful; suspect to officials, criminals and cults.'),
    style('Freakish', 15, 'Work hangs on one roll by the leader or face, to win big or lose big.', 'pitch'),
    style('Scientific', 50, 'Sought for surveys and study. Has one small gizmo each game session.', 'gizmo'),
  ],
  startingReputation: [
    { styleId: 'order', kind: 'religion', value: 1 },
    { styleId: 'order', kind: 'authority', value: -1 },
    { styleId: 'order', kind: 'criminal', value: -2 },
    { styleId: 'order', kind: 'cult', value: -3 },
    { styleId: 'professional', kind: 'corporation', value: 1 },
    { styleId: 'professional', kind: 'authority', value: 1 },
    { styleId: 'tough', kind: 'labor', value: 1 },
    { styleId: 'aristocratic', kind: 'aristocracy', value: 1 },
    { styleId: 'scientific', kind: 'academic', value: 1 },
    { styleId: 'terrifying', kind: 'civilian', value: -1 },
  ],
  prices: [
    ...[null, null, 50, 25, 10, 0, -5, -10, -15].map((each) => price(each)),
    price(-20, true),
    price(-25, true),
  ],
  xpCosts: { st: 10, dx: 20, iq: 20, ht: 10, will: 5, hp: 2, fp: 3, sp: 3 },
  ...DEFAULT_JOB_RULES,
  ...DEFAULT_GOAL_RULES,
  resale: 50,
  morale: {
    naturals: true,
    auras: 'add',
    commanderAffected: false,
    triggerDcs: [10, 12, 13, 14, 14, 13, 14, 15, 13, 14, 14, 16],
    crewSaveDc: 13,
    surrenderDc: 15,
    derelictSurrenderDc: 18,
  },
}
