import type { Relation } from './kinds'

/** The class of a relation's badge. */
export const RELATION_TONES: Record<Relation, string> = { acquaintance: '', ally: 'good', enemy: 'bad' }

export const RELATION_LABELS: Record<Relation, string> = {
  acquaintance: 'Acquaintance',
  ally: 'Ally',
  enemy: 'Enemy',
}
