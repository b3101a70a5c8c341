export const RELATIONS = ['acquaintance', 'ally', 'enemy'] as const
export type Relation = (typeof RELATIONS)[number]
