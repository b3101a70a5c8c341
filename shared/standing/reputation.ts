import { appearanceOf } from '../appearance/appearance'
import type { Style } from '../campaign/houseRulesSchema'
import type { State } from '../campaign/state'
import type { Id } from '../core/fields'
import { byName, clamp } from '../core/lists'
import { rosterOf } from '../crews/roster'
import type { Crew } from '../crews/schema'
import { stemsOf } from '../players/nameWords'
import type { Stance } from './kinds'
import type { Faction } from './schema'

export const WORST_REPUTATION = -5
const BEST_REPUTATION = 5

/** Worst to best. */
export const REPUTATIONS: readonly number[] = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5]

export const clampReputation = (value: number): number => clamp(value, WORST_REPUTATION, BEST_REPUTATION)

/** Null when they have not met, which is not the same as 0. */
export function reputationOf(state: State, crewId: Id, factionId: Id): number | null {
  const value = state.standings.get(crewId)?.values[factionId]
  return typeof value === 'number' ? value : null
}

/** The factions that a crew has met, by name. */
export function standingsOf(state: State, crewId: Id): { faction: Faction; value: number }[] {
  return byName(state.factions.values()).flatMap((faction) => {
    const value = reputationOf(state, crewId, faction.id)
    return value === null ? [] : [{ faction, value }]
  })
}

export interface FirstImpression {
  value: number
  style: Style
  /** The style would please this religion, if a member followed it. */
  needsFollower: boolean
}

/** The reputation that the crew's present appearance suggests for a first meeting. */
export function firstImpression(state: State, crew: Crew, faction: Faction): FirstImpression {
  const style = appearanceOf(state, crew).worn
  const value =
    state.campaign.rules.startingReputation.find(
      (row) => row.styleId === style.id && row.kind === faction.kind,
    )?.value ?? 0
  const needsFollower =
    faction.kind === 'religion' &&
    value > 0 &&
    !rosterOf(state, crew).some((person) => stemsOf(person.religion).join() === stemsOf(faction.name).join())
  return { value: needsFollower ? 0 : value, style, needsFollower }
}

/** Where a change starts from: the present reputation, or the first impression if they have not met. */
const reputationOrImpression = (state: State, crew: Crew, faction: Faction): number =>
  reputationOf(state, crew.id, faction.id) ?? firstImpression(state, crew, faction).value

export function tiesOf(state: State, faction: Faction): (Faction & { stance: Stance })[] {
  return byName(
    faction.ties.flatMap(({ factionId, stance }) => {
      const other = state.factions.get(factionId)
      return other ? [{ ...other, stance }] : []
    }),
  )
}

export interface Tie {
  from: Id
  to: Id
  stance: Stance
}

/** Each tie between two of these factions once, in an order that follows only from theirs. */
export function tiesAmong(factions: readonly Faction[]): Tie[] {
  const places = new Map(factions.map(({ id }, place) => [id, place]))
  const placeOf = ({ factionId }: Faction['ties'][number]): number => places.get(factionId) ?? -1
  return factions.flatMap(({ id, ties }, place) =>
    ties
      .filter((tie) => placeOf(tie) > place)
      .sort((a, b) => placeOf(a) - placeOf(b))
      .map(({ factionId, stance }) => ({ from: id, to: factionId, stance })),
  )
}

export interface KnockOn {
  factionId: Id
  stance: Stance
  change: number
  /** Null when the crew has not met them. */
  from: number | null
  to: number
}

/** Allies move by half of a change, rounded away from zero, and rivals as far the other way. */
export function knockOns(state: State, crew: Crew, faction: Faction, change: number): KnockOn[] {
  if (change === 0) return []
  const half = Math.sign(change) * Math.ceil(Math.abs(change) / 2)
  return tiesOf(state, faction)
    .map(({ stance, ...other }) => {
      const change = stance === 'ally' ? half : -half
      const to = clampReputation(reputationOrImpression(state, crew, other) + change)
      return { factionId: other.id, stance, change, from: reputationOf(state, crew.id, other.id), to }
    })
    .filter(({ from, to }) => from !== to)
}
