// The fixed vocabularies, apart from the schemas so that launch can use them without loading zod.

export const ATTRIBUTES = ['st', 'dx', 'iq', 'ht', 'will'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const BOOSTS = [...ATTRIBUTES, 'hp', 'fp', 'sp'] as const
export type Boost = (typeof BOOSTS)[number]

/** Best to worst. */
export const MEMBER_STATES = ['ready', 'impaired', 'uncooperative', 'out', 'dead'] as const
export type MemberState = (typeof MEMBER_STATES)[number]

/** In the order that lists show them. */
export const CREW_ROLES = ['party', 'allied', 'opposition'] as const
export type CrewRole = (typeof CREW_ROLES)[number]

export const CREW_STATUSES = ['active', 'fleeing', 'dissolved', 'dead', 'destroyed'] as const
export type CrewStatus = (typeof CREW_STATUSES)[number]

/** Worst to best. */
export const FLUENCIES = ['broken', 'accented', 'native'] as const
export type Fluency = (typeof FLUENCIES)[number]
