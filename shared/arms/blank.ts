import type { Attack } from './schema'

export const attackOf = (fields: Pick<Attack, 'name' | 'kind' | 'damage'> & Partial<Attack>): Attack => ({
  skill: '',
  level: null,
  divisor: 1,
  damageType: '',
  ...fields,
})
