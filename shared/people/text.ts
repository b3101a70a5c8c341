import type { Relation } from './kinds'

export const RELATION_LABELS: Record<Relation, string> = {
  acquaintance: 'Acquaintance',
  ally: 'Ally',
  enemy: 'Enemy',
}
