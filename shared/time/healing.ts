import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byAge } from '../core/lists'
import { conditionOf } from '../crews/condition'
import type { Person } from '../crews/personSchema'
import { headsOf, rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { runningEncounter } from '../encounter/actions'
import { crewsOwingRolls } from '../encounter/pendingRolls'
import { battleOf, situationsOf } from '../ships/morale/situation'

/** What some days of rest do for one crew. `healed` and `back` count heads. */
export interface Rest {
  crewId: Id
  hp: number
  fp: number
  sp: number
  healed: number
  back: number
}

export interface Healing {
  /** Only the records that change, as they will be. */
  people: Person[]
  crews: Crew[]
  rests: Rest[]
}

function crewsInAFight(state: State): Set<Id | null> {
  const battle = battleOf(state)
  return new Set([
    ...crewsOwingRolls(state).map(({ id }) => id),
    ...(runningEncounter(state)?.combatants ?? []).map(({ crewId }) => crewId),
    ...(battle ? situationsOf(state, battle) : []).map(({ ship }) => ship.crewId),
  ])
}

function restedPerson({ campaign: { rules } }: State, person: Person, days: number): Person {
  if (person.state === 'dead') return person
  const injury = Math.max(0, person.injury - rules.memberHealing * days)
  const state = rules.dailyRest && person.state === 'out' ? 'ready' : person.state
  return injury === person.injury && state === person.state ? person : { ...person, injury, state }
}

function regainedBy(state: State, crew: Crew, days: number): Crew['lost'] {
  const { lost, status } = crew
  if (lost.hp + lost.fp + lost.sp === 0 || status === 'dead' || status === 'destroyed')
    return { hp: 0, fp: 0, sp: 0 }
  const { crewHealing, dailyRest } = state.campaign.rules
  const rate =
    typeof crewHealing === 'number' ? crewHealing : (conditionOf(state, crew).baseScale?.modifier ?? 1)
  return { hp: Math.min(lost.hp, rate * days), fp: dailyRest ? lost.fp : 0, sp: dailyRest ? lost.sp : 0 }
}

/** What so many full days do. Whoever is in a running fight gains nothing, and no crew re-forms. */
export function healingOver(state: State, days: number): Healing {
  const healing: Healing = { people: [], crews: [], rests: [] }
  if (days < 1) return healing
  const fighting = crewsInAFight(state)
  const crews = byAge(state.crews.values())
  const fighters = new Set(
    crews.filter(({ id }) => fighting.has(id)).flatMap((crew) => rosterOf(state, crew)),
  )

  const rested = new Map<Person, Person>()
  for (const person of state.people.values()) {
    const after = fighters.has(person) ? person : restedPerson(state, person, days)
    if (after !== person) rested.set(person, after)
  }
  healing.people = [...rested.values()]

  for (const crew of crews.filter(({ id }) => !fighting.has(id))) {
    const { hp, fp, sp } = regainedBy(state, crew, days)
    const changed = rested.size > 0 ? rosterOf(state, crew).filter((person) => rested.has(person)) : []
    const headsWithNew = (field: 'injury' | 'state'): number =>
      headsOf(changed.filter((person) => rested.get(person)?.[field] !== person[field]))
    const { lost } = crew
    if (hp + fp + sp > 0)
      healing.crews.push({ ...crew, lost: { hp: lost.hp - hp, fp: lost.fp - fp, sp: lost.sp - sp } })
    if (hp + fp + sp + changed.length > 0)
      healing.rests.push({
        crewId: crew.id,
        hp,
        fp,
        sp,
        healed: headsWithNew('injury'),
        back: headsWithNew('state'),
      })
  }
  return healing
}
