// The vocabularies of ship morale, apart from the schemas so that screens can use them without loading zod.

/** Mildest to worst. */
export const FEARS = ['shaken', 'frightened', 'panicked'] as const
export type Fear = (typeof FEARS)[number]

export const AURAS = ['chaplain', 'officer', 'resilience'] as const
export type Aura = (typeof AURAS)[number]

/** A quick ship has no roster. These stand in for the ids of its people. */
export const QUICK_IDS = ['captain', 'mate', 'hands'] as const
export type QuickId = (typeof QUICK_IDS)[number]

/** Every ship has this station, whatever the GM renames it to. */
export const GUNNERY = 'gunnery'

export const STANDARD_STATIONS = ['Gunnery', 'Helm', 'Engineering', 'Sensors'].map((name) => ({
  id: name.toLowerCase(),
  name,
}))

export const PENALTY_SPANS = ['thisRound', 'nextRound', 'untilPassed', 'untilCaptainBack'] as const
export type PenaltySpan = (typeof PENALTY_SPANS)[number]

export const SURRENDER_CAUSES = ['failedCheck', 'derelict', 'leaderless', 'captured'] as const
export type SurrenderCause = (typeof SURRENDER_CAUSES)[number]

export const SHIP_STATUSES = ['fighting', 'surrendered', 'wrecked', 'withdrawn'] as const
export type ShipStatus = (typeof SHIP_STATUSES)[number]

/** What the app suggests to the GM in a battle: a friend's wreck, a fallen captain, or a fight with boarders. */
export const OFFERS = ['wreck', 'captain', 'boarding'] as const
export type OfferKind = (typeof OFFERS)[number]

export const SAVE_TERMS = ['will', ...AURAS, 'hull', ...FEARS] as const
export type SaveTermKind = (typeof SAVE_TERMS)[number]

export const MAX_HULL = 1_000_000_000
