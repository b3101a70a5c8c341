import type { HouseRules, Style } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { applyRate } from '../core/money'
import { parentOf } from '../crews/family'
import type { Person } from '../crews/personSchema'
import { headsOf, rosterOf } from '../crews/roster'
import { scaleFor } from '../crews/scale'
import type { Crew } from '../crews/schema'
import { RAGTAG } from './kinds'

export function styleById(rules: HouseRules, id: Id): Style {
  return rules.styles.find((style) => style.id === id) ?? styleById(rules, RAGTAG)
}

/** The headcount that sets a crew's costs. During an encounter it stays as it began. */
export const headsToDress = (state: State, crew: Crew): number =>
  crew.muster?.heads ?? headsOf(rosterOf(state, crew))

export const costMultiplier = (rules: HouseRules, heads: number): number =>
  heads && (scaleFor(rules, heads)?.costMultiplier ?? 1)

export const monthlyCost = (rules: HouseRules, style: Style, heads: number): number =>
  style.cents * costMultiplier(rules, heads)

export const temporaryCost = (rules: HouseRules, style: Style, heads: number): number =>
  applyRate(monthlyCost(rules, style, heads), 500_000)

/** How many more of the roster must be servants before this style can be kept up. */
function servantsMissing(style: Style, roster: readonly Person[]): number {
  if (style.perk !== 'servants') return 0
  const servants = headsOf(roster.filter((person) => person.servant))
  return Math.max(0, Math.ceil((headsOf(roster) * 2) / 3) - servants)
}

export interface Appearance {
  /** The style that the crew chose for itself, whether or not it can keep it up. */
  chosen: Style | null
  /** What others see now. */
  worn: Style
  why: 'own' | 'default' | 'inherited' | 'temporary' | 'lapsed' | 'servantsMissing'
  servantsMissing: number
  /** What closing the month will bill. */
  cents: number
}

function maintained(state: State, crew: Crew): Appearance {
  const { rules } = state.campaign
  const ragtag = { chosen: null, worn: styleById(rules, RAGTAG), servantsMissing: 0, cents: 0 }
  if (crew.styleId === null) {
    const parent = parentOf(state, crew)
    return parent
      ? { ...ragtag, worn: appearanceOf(state, parent).worn, why: 'inherited' }
      : { ...ragtag, why: 'default' }
  }
  const chosen = styleById(rules, crew.styleId)
  const roster = rosterOf(state, crew)
  const missing = servantsMissing(chosen, roster)
  if (crew.styleLapsed) return { ...ragtag, chosen, why: 'lapsed', servantsMissing: missing }
  if (missing > 0) return { ...ragtag, chosen, why: 'servantsMissing', servantsMissing: missing }
  return {
    ...ragtag,
    chosen,
    worn: chosen,
    why: 'own',
    cents: monthlyCost(rules, chosen, headsToDress(state, crew)),
  }
}

/** A temporary look changes what is seen, not what is billed. */
export function appearanceOf(state: State, crew: Crew): Appearance {
  const appearance = maintained(state, crew)
  if (crew.temporaryStyleId === null) return appearance
  return { ...appearance, worn: styleById(state.campaign.rules, crew.temporaryStyleId), why: 'temporary' }
}

/** A gizmo comes with the style that is worn, and is ready again when a new game session starts. */
export function gizmoOf(state: State, crew: Crew): 'ready' | 'used' | null {
  if (appearanceOf(state, crew).worn.perk !== 'gizmo') return null
  return crew.gizmoUsedIn === state.campaign.session ? 'used' : 'ready'
}

/** Such a crew finds work by a roll of its leader or face. */
export const mustPitch = (style: Style): boolean => style.perk === 'pitch'
