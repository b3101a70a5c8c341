import type { State } from '../campaign/state'
import { conditionOf } from '../crews/condition'
import { headsOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import type { JournalEvent } from '../journal/schema'
import type { Combatant, Encounter } from './schema'

export type FightOutcome = Pick<JournalEvent<'encounterEnded'>, 'crews' | 'winner'>
export type CrewOutcome = FightOutcome['crews'][number]

function crewOutcome(state: State, { crewId, side, enlisted, fielded }: Combatant): CrewOutcome {
  const { crew, roster, inAction } = conditionOf(state, state.crews.get(crewId) as Crew)
  const dead = Math.max(0, enlisted - headsOf(roster))
  return { crewId, side, fielded, standing: headsOf(inAction), dead, status: crew.status, withdrew: false }
}

export const isStillFighting = ({ status, standing, withdrew }: CrewOutcome): boolean =>
  status === 'active' && standing > 0 && !withdrew

/** How the fight stands. A side has won once it had an enemy and holds the field alone. Neutrals do not count. */
export function outcomeOf(state: State, { combatants, withdrawn }: Encounter): FightOutcome {
  const crews = [
    ...combatants.map((combatant) => crewOutcome(state, combatant)),
    ...withdrawn.map(({ combatant }) => ({ ...crewOutcome(state, combatant), withdrew: true })),
  ]
  const opposed = crews.filter(({ side }) => side !== 'neutral')
  const [holder, rival] = new Set(opposed.filter(isStillFighting).map(({ side }) => side))
  const hasWon = holder && !rival && opposed.some(({ side }) => side !== holder)
  return { crews, winner: hasWon ? holder : null }
}
