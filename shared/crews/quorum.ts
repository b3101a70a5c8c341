import type { CrewCondition } from './condition'
import { canTakePart } from './member'
import type { Person } from './personSchema'
import { headsOf } from './roster'

export type Hindrance =
  | {
      kind:
        'notACrew' | 'teamworkBroken' | 'exhausted' | 'noMotivator' | 'noCohesion' | 'owesRolls' | 'nobody'
    }
  | { kind: 'fleeing' | 'dissolved' | 'dead' | 'destroyed' }
  | { kind: 'noQuorum'; taking: number; needed: number }
  | { kind: 'tooTired'; cost: number; left: number }
  | { kind: 'noSkillBase'; skill: string }
  | { kind: 'noActions'; heads: number }

/** How many heads a collective action needs. */
export function quorum({ rules, inAction }: CrewCondition): number {
  const half = headsOf(inAction) / 2
  return rules.quorum === 'moreThanHalf' ? Math.floor(half) + 1 : Math.max(1, Math.ceil(half))
}

/** Every reason why these participants, or all who are willing, cannot act as a crew. Empty when they can. */
export function hindrances(
  condition: CrewCondition,
  participants: readonly Person[] = condition.inAction.filter(canTakePart),
): Hindrance[] {
  const { crew, baseScale, scale, fp } = condition
  if (crew.status !== 'active') return [{ kind: crew.status }]
  if (!baseScale) return [{ kind: 'notACrew' }]

  const found: Hindrance[] = []
  const [taking, needed] = [headsOf(participants), quorum(condition)]
  if (!scale) found.push({ kind: 'teamworkBroken' })
  if (crew.adHoc && !crew.motivator.trim()) found.push({ kind: 'noMotivator' })
  if (fp.left <= 0) found.push({ kind: 'exhausted' })
  if (taking < needed) found.push({ kind: 'noQuorum', taking, needed })
  return found
}
