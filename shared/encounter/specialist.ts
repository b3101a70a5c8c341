import { groupBy, maxBy } from '../core/lists'
import { type Derived, startWith } from '../core/terms'
import { assistantsOf, assisted, leaderOf } from '../crews/collective'
import type { CrewCondition } from '../crews/condition'
import type { Attribute } from '../crews/kinds'
import { ownScore, penaltyOf } from '../crews/member'
import type { Person } from '../crews/personSchema'
import { baseOf } from '../crews/skills'
import type { RollSetup } from './rollSetup'
import { attributeFor } from './rollTarget'

export interface Expert {
  person: Person
  skill: string
  /** As it stands now, less any penalty for being impaired. */
  level: number
}

/** Who is best at each skill that these people have. */
export function expertsAmong({ rules }: CrewCondition, people: readonly Person[]): Expert[] {
  const all = people.flatMap((person) =>
    person.skills.map(({ name, level }) => ({
      person,
      skill: name,
      level: level - penaltyOf(rules, person),
    })),
  )
  return [...groupBy(all, ({ skill }) => skill).values()].flatMap(
    (same) => maxBy(same, ({ level }) => level) ?? [],
  )
}

/** Whoever the GM picked, or else the best at the skill, or else at the score. */
export const leaderFor = (
  condition: CrewCondition,
  participants: readonly Person[],
  { kind, leaderId, skill, attribute }: RollSetup,
): Person | undefined =>
  participants.find(({ id }) => id === leaderId) ??
  (skill ? expertsAmong(condition, participants).find((each) => each.skill === skill)?.person : undefined) ??
  leaderOf(condition, participants, attribute ?? attributeFor(kind))

export const skillOf = (
  leader: Person | undefined,
  { kind, skill }: RollSetup,
): Person['skills'][number] | undefined =>
  kind === 'specialist' ? leader?.skills.find(({ name }) => name === skill) : undefined

/** Null for a skill whose base only the GM can say. */
export function specialistBase(leader: Person, setup: RollSetup): Attribute | null {
  const skill = skillOf(leader, setup)
  return setup.attribute ?? (skill ? baseOf(skill) : 'iq')
}

/** Help adds up for ST and IQ. For any other base, a second helper adds nothing to the first. */
export function specialistScore(
  condition: CrewCondition,
  participants: readonly Person[],
  leader: Person,
  setup: RollSetup,
): Derived {
  const { rules } = condition
  const skill = skillOf(leader, setup)
  const attribute = specialistBase(leader, setup)
  const value = skill ? skill.level - penaltyOf(rules, leader) : ownScore(rules, leader, attribute ?? 'iq')
  const assistants = assistantsOf(condition, participants, leader)
  const counted = attribute === 'st' || attribute === 'iq' ? assistants : Math.min(1, assistants)
  return assisted(condition, startWith({ kind: 'own', value, id: leader.id }), counted)
}
