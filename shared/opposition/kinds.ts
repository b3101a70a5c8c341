/** Worst to best. */
export const QUALITIES = ['green', 'regular', 'veteran', 'elite'] as const
export type Quality = (typeof QUALITIES)[number]

export const QUALITY_LABELS: Record<Quality, string> = {
  green: 'Green',
  regular: 'Regular',
  veteran: 'Veteran',
  elite: 'Elite',
}

/** What each quality adds to a template's own figures. */
export const QUALITY_BONUSES: Record<Quality, Record<'skill' | 'dx' | 'ht' | 'will', number>> = {
  green: { skill: -2, dx: -1, ht: 0, will: -1 },
  regular: { skill: 0, dx: 0, ht: 0, will: 0 },
  veteran: { skill: 2, dx: 1, ht: 1, will: 1 },
  elite: { skill: 4, dx: 2, ht: 2, will: 3 },
}
