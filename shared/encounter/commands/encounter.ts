import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { isTogether } from '../../crews/condition'
import { cohesionOf, combatFatigue, runningEncounter, SECONDS_PER_ROUND, sideOf } from '../actions'
import { barToMovingOn } from '../pendingRolls'
import { mustBeWhole } from './checks'
import { conditionIn, loseFp } from './harm'
import { withdrawOffers } from './queue'
import { addSide, encounterIn, openCombat, oweCollapseRoll, removeSide } from './sides'
import { patchSide } from './spending'

function mustTakePart(tx: Transaction, crewId: Id): void {
  if (!sideOf(tx.state, crewId)) refuse(`${tx.get('crews', crewId).name} is not in the encounter.`)
}

function mustOweNothing(tx: Transaction, crewId: Id): void {
  const bar = barToMovingOn(tx.state, [crewId])
  if (bar) refuse(bar)
  withdrawOffers(tx, crewId)
}

const partiesIn = (tx: Transaction): Id[] => encounterIn(tx).sides.map(({ crewId }) => crewId)

function passSeconds(tx: Transaction, seconds: number): void {
  const encounter = encounterIn(tx)
  tx.patch('encounters', encounter.id, { seconds: encounter.seconds + seconds })
  for (const side of encounter.sides) {
    patchSide(tx, side.crewId, { seconds: side.seconds + seconds })
    loseFp(tx, side.crewId, combatFatigue(side.seconds, side.seconds + seconds), true)
  }
}

export const startEncounter: Command<{ crewIds: readonly Id[] }> = {
  run(tx, { crewIds }) {
    if (runningEncounter(tx.state)) refuse('An encounter is already running. End it first.')
    tx.log({ kind: 'encounterStarted', partyIds: [...crewIds] })
    tx.put('encounters', { id: tx.newId(), round: 1, seconds: 0, sides: [], actions: {} })
    joinEncounter.run(tx, { crewIds })
  },
}

export const joinEncounter: Command<{ crewIds: readonly Id[] }> = {
  run(tx, { crewIds }) {
    if (crewIds.length === 0) refuse('Pick at least one crew.')
    for (const id of crewIds) addSide(tx, id)
    openCombat(tx, crewIds)
    for (const id of crewIds) oweCollapseRoll(tx, id)
  },
}

export const leaveEncounter: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    mustTakePart(tx, crewId)
    mustOweNothing(tx, crewId)
    tx.log({ kind: 'encounterLeft', crewId })
    removeSide(tx, crewId)
  },
}

export const endEncounter: Command<null> = {
  run(tx) {
    const { id, round, seconds, sides } = encounterIn(tx)
    tx.log({ kind: 'encounterEnded', partyIds: partiesIn(tx), rounds: round, seconds })
    for (const { crewId } of sides) {
      mustOweNothing(tx, crewId)
      removeSide(tx, crewId)
    }
    tx.remove('encounters', id)
  },
}

export const nextRound: Command<null> = {
  run(tx) {
    const encounter = encounterIn(tx)
    const round = encounter.round + 1
    tx.log({ kind: 'encounterRoundBegan', partyIds: partiesIn(tx), round })
    for (const { crewId, scattered: already } of encounter.sides) {
      mustOweNothing(tx, crewId)
      const condition = conditionIn(tx, crewId)
      const scattered = cohesionOf(encounter, condition).status !== 'held'
      if (scattered && !already && isTogether(condition)) tx.log({ kind: 'cohesionLapsed', crewId })
      patchSide(tx, crewId, { scattered, attackLanded: false })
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

export const setCrewArmor: Command<{ crewId: Id; dr: number }> = {
  run(tx, { crewId, dr }) {
    mustTakePart(tx, crewId)
    mustBeWhole('DR', dr)
    patchSide(tx, crewId, { dr })
    tx.log({ kind: 'crewArmorSet', crewId, dr })
  },
}
