import type { CrewRole } from '../crews/kinds'

/** Who fights for whom, in an encounter or a ship battle. Screens place the sides in this order. */
export const SIDES = ['friendly', 'neutral', 'hostile'] as const
export type Side = (typeof SIDES)[number]

export const SIDE_LABELS: Record<Side, string> = {
  friendly: 'Friendly',
  neutral: 'Neutral',
  hostile: 'Hostile',
}

/** The side that a crew joins unless the GM says otherwise. A ship with no crew is hostile. */
export const usualSide = (crew: { role: CrewRole } | undefined): Side =>
  !crew || crew.role === 'opposition' ? 'hostile' : 'friendly'
