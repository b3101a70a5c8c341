// The fixed vocabularies, apart from the schemas so that launch can use them without loading zod.

export const ATTRIBUTES = ['st', 'dx', 'iq', 'ht', 'will'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const BOOSTS = [...ATTRIBUTES, 'hp', 'fp', 'sp'] as const
export type Boost = (typeof BOOSTS)[number]

/** Best to worst. */
export const MEMBER_STATES = ['ready', 'impaired', 'uncooperative', 'out', 'dead'] as const
export type MemberState = (typeof MEMBER_STATES)[number]

export const CREW_STATUSES = ['active', 'fleeing', 'dissolved', 'dead', 'destroyed'] as const
export type CrewStatus = (typeof CREW_STATUSES)[number]

/** Worst to best. */
export const FLUENCIES = ['broken', 'accented', 'native'] as const
export type Fluency = (typeof FLUENCIES)[number]

export const RELATIONS = ['acquaintance', 'ally', 'enemy'] as const
export type Relation = (typeof RELATIONS)[number]

export const FACTION_KINDS = [
  'academic',
  'aristocracy',
  'authority',
  'civilian',
  'corporation',
  'criminal',
  'cult',
  'labor',
  'religion',
  'other',
] as const
export type FactionKind = (typeof FACTION_KINDS)[number]

export const STANCES = ['ally', 'rival'] as const
export type Stance = (typeof STANCES)[number]

export const JOB_STATUSES = ['offered', 'accepted', 'declined', 'succeeded', 'failed'] as const
export type JobStatus = (typeof JOB_STATUSES)[number]

/** What a style does beyond costing money and shaping first impressions. */
export const STYLE_PERKS = ['servants', 'terror', 'gizmo', 'pitch'] as const
export type StylePerk = (typeof STYLE_PERKS)[number]

/** The free style: the default, and what an unpaid style lapses to. */
export const RAGTAG = 'ragtag'

export const ENTRY_ORIGINS = [
  'transfer',
  'bill',
  'investmentIncome',
  'debtPayment',
  'arrears',
  'licenseFee',
  'appearance',
  'temporaryLook',
  'purchase',
  'jobPay',
  'share',
  'invested',
  'withdrawn',
  'borrowed',
  'repaid',
] as const
export type EntryOriginKind = (typeof ENTRY_ORIGINS)[number]
