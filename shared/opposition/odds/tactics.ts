import type { State } from '../../campaign/state'
import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { conditionOf } from '../../crews/condition'
import { canTakePart, isInAction } from '../../crews/member'
import type { Person } from '../../crews/personSchema'
import { hindrances } from '../../crews/quorum'
import { rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { actionsOf, runningEncounter, turnOrder } from '../../encounter/actions'
import { rollAllOwed } from '../../encounter/commands/answers'
import { makeAttack } from '../../encounter/commands/attack'
import { nextRound } from '../../encounter/commands/encounter'
import { owesRolls } from '../../encounter/pendingRolls'
import type { Combatant, Encounter } from '../../encounter/schema'
import { MOST_ALONE, MOST_ROUNDS } from './kinds'

/** Anything that runs commands. */
export interface Player {
  readonly state: State
  run<Input, Result>(command: Command<Input, Result>, input: Input): Result
}

const encounterIn = ({ state }: Player): Encounter => runningEncounter(state) as Encounter
const crewIn = ({ state }: Player, crewId: Id): Crew => state.crews.get(crewId) as Crew

function stands(player: Player, { crewId, side }: Combatant): boolean {
  const crew = crewIn(player, crewId)
  return side !== 'neutral' && crew.status === 'active' && rosterOf(player.state, crew).some(isInAction)
}

const enemyOf = (player: Player, { side }: Combatant): Id | undefined =>
  encounterIn(player).combatants.find((each) => each.side !== side && stands(player, each))?.crewId

const isDecided = (player: Player): boolean =>
  !encounterIn(player).combatants.some((each) => stands(player, each) && enemyOf(player, each))

function rollWhatIsOwed(player: Player): void {
  for (const { crewId } of encounterIn(player).combatants)
    if (owesRolls(player.state, crewId)) player.run(rollAllOwed, { crewId, choose: true })
}

function takeTurn(player: Player, combatant: Combatant): void {
  const { crewId } = combatant
  const hasActed = ({ id }: Person): boolean =>
    actionsOf(encounterIn(player), id).some(({ use }) => use !== 'cohesion')
  const isFree = (person: Person): boolean => canTakePart(person) && !hasActed(person)
  function attack(memberId?: Id): boolean {
    const targetId = enemyOf(player, combatant)
    if (targetId) player.run(makeAttack, { crewId, targetId, memberId, atOnce: true })
    return targetId !== undefined
  }

  const condition = conditionOf(player.state, crewIn(player, crewId))
  if (hindrances(condition, condition.inAction.filter(isFree)).length === 0) return void attack()
  for (let attacks = 0; attacks < MOST_ALONE; attacks++) {
    const member = rosterOf(player.state, crewIn(player, crewId)).find(isFree)
    if (!member || !attack(member.id)) return
  }
}

/** Plays the running encounter to its end, as `TACTICS` tells the GM. Returns the rounds, this one included. */
export function playOut(player: Player): number {
  for (let rounds = 1; ; rounds++) {
    rollWhatIsOwed(player)
    const { combatants } = encounterIn(player)
    for (const { crew } of turnOrder(player.state, encounterIn(player))) {
      const combatant = combatants.find(({ crewId }) => crewId === crew.id) as Combatant
      if (!combatant.done && stands(player, combatant)) takeTurn(player, combatant)
    }
    if (rounds === MOST_ROUNDS || isDecided(player)) return rounds
    player.run(nextRound, null)
  }
}
