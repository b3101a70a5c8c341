import type { HouseRules } from '../campaign/houseRulesSchema'
import { maxBy, nameKey } from '../core/lists'
import { canTakePart, ownScore, penaltyOf } from '../crews/member'
import type { Person } from '../crews/personSchema'

/** A Memetics roll for a new style, or a leader's or face's pitch for work. */
export type Purpose = 'memetics' | 'pitch'

const SKILLS: Record<Purpose, readonly string[]> = {
  memetics: ['memetics'],
  pitch: ['diplomacy', 'fast-talk', 'leadership', 'merchant', 'savoir-faire', 'streetwise'],
}

export interface Speaker {
  person: Person
  /** Null when they have no fitting skill, and go by IQ. */
  skill: string | null
  level: number
}

function speakerOf(rules: HouseRules, person: Person, purpose: Purpose): Speaker {
  const fitting = person.skills.filter(({ name }) =>
    SKILLS[purpose].some((skill) => nameKey(name).startsWith(skill)),
  )
  const best = maxBy(fitting, (skill) => skill.level)
  return best
    ? { person, skill: best.name, level: best.level - penaltyOf(rules, person) }
    : { person, skill: null, level: ownScore(rules, person, 'iq') }
}

/** Who could make the roll: the trained before the untrained, then the best first. */
export const speakersFor = (rules: HouseRules, roster: readonly Person[], purpose: Purpose): Speaker[] =>
  roster
    .filter(canTakePart)
    .map((person) => speakerOf(rules, person, purpose))
    .sort((a, b) => Number(a.skill === null) - Number(b.skill === null) || b.level - a.level)
