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
