import type { State } from '../campaign/state'
import type { Quality } from '../opposition/kinds'
import type { Troops } from '../opposition/schema'
import { findTemplate } from '../opposition/templates'
import { headcount, isAble } from './morale/hands'
import type { Situation } from './morale/situation'
import type { Ship } from './schema'

export type BoardingPart = 'boarders' | 'defenders'

/** A quick ship sends half of its able heads to board, and all of them to defend. */
export function headsFor({ hands }: Situation, part: BoardingPart): number {
  const able = headcount(hands.filter(isAble))
  return part === 'boarders' ? Math.ceil(able / 2) : able
}

const qualityAt = (willBonus: number): Quality =>
  willBonus < 0 ? 'green' : willBonus < 3 ? 'regular' : willBonus < 6 ? 'veteran' : 'elite'

/** What a quick ship's hands fight as unless the GM says otherwise. Their nerve sets their quality. */
export const usualTroops = (state: State, { fightsAs = '', willBonus }: Ship): Troops => ({
  templateId: findTemplate(state, fightsAs)?.id ?? 'guards',
  quality: qualityAt(willBonus),
})
