import type { CrewCondition } from '../crews/condition'
import { sum } from '../core/lists'
import { headsOf } from '../crews/roster'

/** As typed in, or else the average of those in action, rounded down. */
export function crewDr({ crew, inAction }: Pick<CrewCondition, 'crew' | 'inAction'>): number {
  const heads = headsOf(inAction)
  return crew.dr ?? (heads && Math.floor(sum(inAction, (person) => person.dr * person.count) / heads))
}
