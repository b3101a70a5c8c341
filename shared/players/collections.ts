import { styleNames } from '../appearance/players'
import type { Collection, NamedCollection } from '../campaign/collections'
import { tombstoneRule } from '../campaign/players'
import type { Records, State } from '../campaign/state'
import { crewRule, personRule } from '../crews/players'
import { techniqueNames } from '../experience/players'
import { gearRule, licenseRule } from '../gear/players'
import { goalRule } from '../goals/players'
import { jobRule } from '../jobs/players'
import { billRule, debtRule, investmentRule } from '../money/players'
import { npcRule } from '../people/players'
import { placeRule } from '../places/players'
import { preparationRule } from '../opposition/players'
import { quickNames, shipRule, shipTemplateRule } from '../ships/players'
import { factionRule } from '../standing/players'
import { eventRule } from '../time/players'
import type { InnerName, NameRule } from './rules'

/**
 * What the players get of each collection. A named one has a rule. Of a `listed` one they get what a section
 * of `listing.ts` takes from it. A `private` one is empty to those sections, and is never loaded for them.
 */
export const FOR_PLAYERS: {
  [Name in Collection]: Name extends NamedCollection ? NameRule<Records[Name]> : 'listed' | 'private'
} = {
  people: personRule,
  crews: crewRule,
  experience: 'listed',
  factions: factionRule,
  standings: 'listed',
  standingHistory: 'listed',
  licenses: licenseRule,
  gear: gearRule,
  npcs: npcRule,
  contacts: 'listed',
  places: placeRule,
  routes: 'listed',
  whereabouts: 'listed',
  jobs: jobRule,
  goals: goalRule,
  funds: 'listed',
  ledger: 'listed',
  bills: billRule,
  investments: investmentRule,
  debts: debtRule,
  arrears: 'listed',
  closings: 'private',
  reopenings: 'private',
  upkeepChanges: 'private',
  encounters: 'listed',
  prompts: 'listed',
  crewTemplates: preparationRule,
  preparedEncounters: preparationRule,
  ships: shipRule,
  shipTemplates: shipTemplateRule,
  battles: 'listed',
  pageIndex: 'listed',
  pageTexts: 'listed',
  calendarEvents: eventRule,
  journalLinks: 'private',
  noteImports: 'private',
  pictures: 'listed',
  releases: 'private',
  publications: 'private',
  tombstones: tombstoneRule,
  journal: 'listed',
}

export const innerNames = (state: State): InnerName[] => [
  ...styleNames(state),
  ...techniqueNames(state),
  ...quickNames(),
]
