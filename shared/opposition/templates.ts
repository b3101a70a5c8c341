import { arm } from '../arms/arming'
import { ATTACK_KINDS } from '../arms/kinds'
import { armoryOf } from '../arms/weapons'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { LIMITS } from '../core/limits'
import { byName, clamp, sum } from '../core/lists'
import { UNHURT, willOf } from '../crews/member'
import type { Person } from '../crews/personSchema'
import { groupAlike, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { type Quality, QUALITY_BONUSES } from './kinds'
import type { CrewTemplate, Rank, Squad } from './schema'
import { STOCK } from './stock'

/** The GM's own, then those that come with the app. */
export const crewTemplatesOf = (state: State): CrewTemplate[] => [
  ...byName(state.crewTemplates.values()),
  ...STOCK,
]

export const findTemplate = (state: State, id: Id): CrewTemplate | undefined =>
  state.crewTemplates.get(id) ?? STOCK.find((each) => each.id === id)

const headsIn = (ranks: readonly Rank[]): number => sum(ranks, ({ count }) => count)

export const usualSquad = ({ id, ranks }: CrewTemplate): Squad => ({
  templateId: id,
  heads: Math.min(headsIn(ranks), LIMITS.headsInRow),
  quality: 'regular',
  side: 'hostile',
})

/** Single people stay single, and the rows of several share the other heads in proportion. */
export function resized(ranks: readonly Rank[], heads: number): Rank[] {
  const singles = ranks.filter(({ count }) => count === 1)
  const rows = ranks.filter(({ count }) => count > 1)
  if (heads <= singles.length) return singles.slice(0, heads)
  // With no row of several, everyone but the leader stands for more of their kind.
  const growing = rows.length > 0 ? rows : ranks.slice(ranks.length > 1 ? 1 : 0)
  const [shared, weight] = [heads - (ranks.length - growing.length), headsIn(growing)]
  const counts = new Map<Rank, number>()
  let before = 0
  for (const rank of growing) {
    const upTo = before + rank.count
    counts.set(rank, Math.round((shared * upTo) / weight) - Math.round((shared * before) / weight))
    before = upTo
  }
  return ranks.map((rank) => ({ ...rank, count: counts.get(rank) ?? 1 })).filter(({ count }) => count > 0)
}

export function atQuality(rank: Rank, quality: Quality): Rank {
  const bonus = QUALITY_BONUSES[quality]
  const score = (value: number, by: number): number => clamp(value + by, 0, LIMITS.score)
  const level = (value: number): number => clamp(value + bonus.skill, -LIMITS.score, LIMITS.score)
  return {
    ...rank,
    dx: score(rank.dx, bonus.dx),
    ht: score(rank.ht, bonus.ht),
    will: score(willOf(rank), bonus.will),
    skills: rank.skills.map((skill) => ({ ...skill, level: level(skill.level) })),
    attacks: rank.attacks.map((each) => ({ ...each, level: each.level === null ? null : level(each.level) })),
  }
}

/** The roster, with the weapons of its gear in the hands of those who would use them, so that they grow with it. */
export function ranksOf(state: State, crew: Crew): Rank[] {
  const armory = armoryOf(state, crew)
  const unhurt = rosterOf(state, crew).map((each): Person => ({ ...each, ...UNHURT }))
  let people = groupAlike(unhurt).map(({ person }) => person)
  for (const kind of ATTACK_KINDS)
    people = arm(state.campaign.rules, people, armory, (attack) => attack.kind === kind).map(
      ({ person, heads, wielded }) => ({
        ...person,
        count: heads,
        attacks: [...new Set([...person.attacks, ...(wielded ? [wielded.attack] : [])])],
      }),
    )
  return people.map(({ name, count, st, dx, iq, ht, will, hp, speed, move, dr, ...person }) => {
    const { attacks, skills, languages, disadvantages } = person
    return {
      name,
      count,
      st,
      dx,
      iq,
      ht,
      will,
      hp,
      speed,
      move,
      dr,
      attacks,
      skills,
      languages,
      disadvantages,
    }
  })
}
