/** What the app needs to know about one kind of record, besides its schema. Launch reads this without zod. */
export interface CollectionFacts {
  /** One record, as error messages call it. */
  noun: string
  /** Held in memory while the campaign is open. The others grow with the years, and load on demand. */
  live: boolean
  /** Has a `name` that history shows, so deleting one leaves a tombstone. */
  named: boolean
  /**
   * A crew file takes an `owned` record when it takes all that the record is deleted along with, and a
   * `referenced` one when another record in the file refers to it. An owned record that loads on demand
   * must have an id that starts with its crew's.
   */
  inCrewFile: 'owned' | 'referenced' | 'never'
}

/** The one table of collections. A campaign file lists them in this order. */
export const COLLECTION_FACTS = {
  people: { noun: 'member', live: true, named: true, inCrewFile: 'referenced' },
  crews: { noun: 'crew', live: true, named: true, inCrewFile: 'owned' },
  experience: { noun: 'XP log', live: true, named: false, inCrewFile: 'owned' },
  factions: { noun: 'faction', live: true, named: true, inCrewFile: 'referenced' },
  standings: { noun: 'list of reputations', live: true, named: false, inCrewFile: 'owned' },
  standingHistory: { noun: 'history of reputation', live: false, named: false, inCrewFile: 'owned' },
  licenses: { noun: 'license', live: true, named: true, inCrewFile: 'owned' },
  gear: { noun: 'item', live: true, named: true, inCrewFile: 'owned' },
  npcs: { noun: 'NPC', live: true, named: true, inCrewFile: 'referenced' },
  contacts: { noun: 'friend or foe', live: true, named: false, inCrewFile: 'owned' },
  places: { noun: 'place', live: true, named: true, inCrewFile: 'never' },
  routes: { noun: 'route', live: true, named: false, inCrewFile: 'never' },
  whereabouts: { noun: 'location', live: true, named: false, inCrewFile: 'never' },
  jobs: { noun: 'job', live: true, named: true, inCrewFile: 'never' },
  goals: { noun: 'goal', live: true, named: true, inCrewFile: 'never' },
  funds: { noun: 'fund', live: true, named: false, inCrewFile: 'owned' },
  ledger: { noun: 'ledger page', live: false, named: false, inCrewFile: 'owned' },
  bills: { noun: 'recurring item', live: true, named: true, inCrewFile: 'owned' },
  investments: { noun: 'investment', live: true, named: true, inCrewFile: 'owned' },
  debts: { noun: 'debt', live: true, named: true, inCrewFile: 'owned' },
  arrears: { noun: 'unpaid expense', live: true, named: false, inCrewFile: 'owned' },
  closings: { noun: 'closed month', live: false, named: false, inCrewFile: 'never' },
  reopenings: { noun: 'reopened month', live: true, named: false, inCrewFile: 'never' },
  upkeepChanges: { noun: 'list of changes to upkeep', live: true, named: false, inCrewFile: 'never' },
  encounters: { noun: 'encounter', live: true, named: false, inCrewFile: 'never' },
  prompts: { noun: 'list of owed rolls', live: true, named: false, inCrewFile: 'never' },
  crewTemplates: { noun: 'crew template', live: true, named: true, inCrewFile: 'never' },
  preparedEncounters: { noun: 'prepared encounter', live: true, named: true, inCrewFile: 'never' },
  ships: { noun: 'ship', live: true, named: true, inCrewFile: 'never' },
  shipTemplates: { noun: 'ship template', live: true, named: true, inCrewFile: 'never' },
  battles: { noun: 'ship battle', live: true, named: false, inCrewFile: 'never' },
  pageIndex: { noun: 'list of pages', live: false, named: false, inCrewFile: 'never' },
  pageTexts: { noun: 'page', live: false, named: false, inCrewFile: 'never' },
  calendarEvents: { noun: 'event', live: true, named: true, inCrewFile: 'never' },
  journalLinks: { noun: 'count of notes', live: false, named: false, inCrewFile: 'never' },
  noteImports: { noun: 'list of imported notes', live: false, named: false, inCrewFile: 'never' },
  pictures: { noun: 'picture', live: false, named: false, inCrewFile: 'referenced' },
  releases: { noun: 'released text', live: true, named: false, inCrewFile: 'never' },
  publications: { noun: 'published page', live: false, named: false, inCrewFile: 'never' },
  tombstones: { noun: 'deleted record', live: true, named: true, inCrewFile: 'never' },
  journal: { noun: 'journal page', live: false, named: false, inCrewFile: 'never' },
} as const satisfies Record<string, CollectionFacts>

export type Collection = keyof typeof COLLECTION_FACTS

type Having<Facts> = {
  [Name in Collection]: (typeof COLLECTION_FACTS)[Name] extends Facts ? Name : never
}[Collection]

export type LiveCollection = Having<{ live: true }>
export type ArchivedCollection = Having<{ live: false }>
export type NamedCollection = Having<{ live: true; named: true }>

export const COLLECTIONS = Object.keys(COLLECTION_FACTS) as Collection[]

export const isLive = (name: Collection): name is LiveCollection => COLLECTION_FACTS[name].live

export const LIVE = COLLECTIONS.filter(isLive)
export const ARCHIVED = COLLECTIONS.filter((name): name is ArchivedCollection => !isLive(name))
export const NAMED = LIVE.filter((name): name is NamedCollection => COLLECTION_FACTS[name].named)
