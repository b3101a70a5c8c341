export const MOST_DAYS_IN_MONTH = 999

/** How far one Pass time, or one journey, can go. */
export const MOST_DAYS = 36_500

export const DUE_LABELS = {
  festival: 'Festival',
  event: 'Event',
  arrival: 'Arrival',
  deadline: 'Deadline',
  license: 'License',
  debt: 'Debt',
  factionTurn: 'Faction turn',
  upkeep: 'Upkeep',
} as const
export type DueKind = keyof typeof DUE_LABELS

export const REPEAT_UNITS = ['day', 'month', 'year'] as const
export type RepeatUnit = (typeof REPEAT_UNITS)[number]

/** The months on either side of today's that the players' calendar holds. */
export const PLAYER_MONTHS = { back: 1, ahead: 12 }
