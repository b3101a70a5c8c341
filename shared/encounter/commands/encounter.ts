import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Side } from '../../core/sides'
import type { Transaction } from '../../core/transaction'
import { isTogether } from '../../crews/condition'
import { cohesionOf, combatFatigue, runningEncounter, SECONDS_PER_ROUND } from '../actions'
import { barToMovingOn } from '../pendingRolls'
import { mustBeWhole } from './checks'
import { conditionIn, loseFp } from './harm'
import { withdrawOffers } from './queue'
import {
  addCombatant,
  closeEncounter,
  combatantIn,
  encounterIn,
  openCombat,
  oweCollapseRoll,
  removeCombatant,
} from './combatants'
import { patchCombatant } from './spending'

function mustOweNothing(tx: Transaction, crewId: Id): void {
  const bar = barToMovingOn(tx.state, [crewId])
  if (bar) refuse(bar)
  withdrawOffers(tx, crewId)
}

const partiesIn = (tx: Transaction): Id[] => encounterIn(tx).combatants.map(({ crewId }) => crewId)

function passSeconds(tx: Transaction, seconds: number): void {
  const encounter = encounterIn(tx)
  tx.patch('encounters', encounter.id, { seconds: encounter.seconds + seconds })
  for (const each of encounter.combatants) {
    patchCombatant(tx, each.crewId, { seconds: each.seconds + seconds })
    loseFp(tx, each.crewId, combatFatigue(each.seconds, each.seconds + seconds), true)
  }
}

export interface Entrants {
  crewIds: readonly Id[]
  /** A crew that is left out takes the side of its role. */
  sides?: Readonly<Record<Id, Side>>
}

export function enterCrews(tx: Transaction, { crewIds, sides }: Entrants): void {
  if (crewIds.length === 0) refuse('Pick at least one crew.')
  const { round, withdrawn } = encounterIn(tx)
  const leftIn = new Map(withdrawn.map((each) => [each.combatant.crewId, each.round]))
  for (const id of crewIds) addCombatant(tx, id, sides?.[id])
  openCombat(
    tx,
    crewIds.filter((id) => !leftIn.has(id)),
  )
  // A crew cannot leave while it owes a roll, so one that left this round has made this round's.
  for (const id of crewIds) if (leftIn.get(id) !== round) oweCollapseRoll(tx, id)
}

/** Returns the encounter's id. */
export function beginEncounter(tx: Transaction, entrants: Entrants): Id {
  if (runningEncounter(tx.state)) refuse('An encounter is already running. End it first.')
  tx.log({ kind: 'encounterStarted', partyIds: [...entrants.crewIds] })
  const id = tx.newId()
  tx.put('encounters', { id, round: 1, seconds: 0, combatants: [], withdrawn: [], actions: {} })
  enterCrews(tx, entrants)
  return id
}

export const startEncounter: Command<Entrants, Id> = { run: beginEncounter }

export const joinEncounter: Command<Entrants> = { run: enterCrews }

export const leaveEncounter: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const combatant = combatantIn(tx, crewId)
    mustOweNothing(tx, crewId)
    tx.log({ kind: 'encounterLeft', crewId })
    removeCombatant(tx, combatant)
  },
}

export const endEncounter: Command<null> = {
  run(tx) {
    for (const crewId of partiesIn(tx)) mustOweNothing(tx, crewId)
    closeEncounter(tx)
  },
}

export const setCrewSide: Command<{ crewId: Id; side: Side }> = {
  run(tx, { crewId, side }) {
    if (combatantIn(tx, crewId).side === side) return
    patchCombatant(tx, crewId, { side })
    tx.log({ kind: 'crewChangedSide', crewId, side })
  },
}

export const endTurn: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    if (combatantIn(tx, crewId).done) refuse('That turn has already ended.')
    patchCombatant(tx, crewId, { done: true })
    tx.log({ kind: 'turnEnded', crewId })
  },
}

export const nextRound: Command<null> = {
  run(tx) {
    const encounter = encounterIn(tx)
    const round = encounter.round + 1
    tx.log({ kind: 'encounterRoundBegan', partyIds: partiesIn(tx), round })
    for (const { crewId, scattered: already } of encounter.combatants) {
      mustOweNothing(tx, crewId)
      const condition = conditionIn(tx, crewId)
      const scattered = cohesionOf(encounter, condition).status !== 'held'
      if (scattered && !already && isTogether(condition)) tx.log({ kind: 'cohesionLapsed', crewId })
      patchCombatant(tx, crewId, { scattered, attackLanded: false, done: false })
      oweCollapseRoll(tx, crewId)
    }
    tx.patch('encounters', encounter.id, { round, actions: {} })
    passSeconds(tx, SECONDS_PER_ROUND)
  },
}

export const passCombatTime: Command<{ minutes: number }> = {
  run(tx, { minutes }) {
    mustBeWhole('Minutes', minutes, 1, 10_000)
    tx.log({ kind: 'combatTimePassed', partyIds: partiesIn(tx), minutes })
    passSeconds(tx, minutes * 60)
  },
}
