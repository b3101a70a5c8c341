import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { clamp } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import type { Step } from '../battleSchema'
import { MAX_HULL } from '../kinds'
import { isAtOrUnder, linesCrossed } from '../morale/hull'
import { battleOf, isInBattle, newCombatant, situationOf, situationsOf } from '../morale/situation'
import { DERELICT_ROW, HALF_HULL, REPEAT_ROUNDS } from '../morale/triggers'
import { unfitText } from '../text/morale'
import { battleIn, partiesIn, patchBattle, patchCombatant, retire, situationIn, standDown } from './fight'
import { begin } from './resolve'

/** With `auto`, the app rolls all that follows. Otherwise each roll is left owed. */
export interface Rolling {
  auto?: boolean
}

function join(tx: Transaction, shipId: Id): void {
  const ship = tx.get('ships', shipId)
  if (isInBattle(tx.state, shipId)) refuse(`${ship.name} is already in the battle.`)
  const unfit = unfitText(situationOf(tx.state, ship))
  if (unfit) refuse(unfit)
  const { combatants, round } = battleIn(tx)
  patchBattle(tx, { combatants: [...combatants, newCombatant(ship, round)] })
  tx.log({ kind: 'battleJoined', shipId })
}

export const startBattle: Command<{ shipIds: readonly Id[] }> = {
  run(tx, { shipIds }) {
    if (battleOf(tx.state)) refuse('A ship battle is already running. End it first.')
    if (shipIds.length === 0) refuse('Pick at least one ship.')
    const id = tx.newId()
    tx.put('battles', { id, round: 1, combatants: [], steps: [], roundEnding: false, group: id, frights: 0 })
    tx.log({ kind: 'battleStarted', partyIds: [...shipIds] })
    for (const shipId of shipIds) join(tx, shipId)
  },
}

export const joinBattle: Command<{ shipId: Id }> = { run: (tx, { shipId }) => join(tx, shipId) }

export const leaveBattle: Command<{ shipId: Id }> = { run: (tx, { shipId }) => retire(tx, shipId) }

/** Conditions live in the battle and go with it. Hull is the ship's own. */
export const endBattle: Command<null> = {
  run(tx) {
    const { round, combatants } = battleIn(tx)
    tx.log({ kind: 'battleEnded', partyIds: partiesIn(tx), rounds: round })
    for (const { shipId } of combatants) retire(tx, shipId)
  },
}

export const endRound: Command<Rolling> = {
  run(tx, { auto }) {
    const { round } = battleIn(tx)
    const derelicts = situationsOf(tx.state, battleIn(tx)).filter(
      ({ status, combatant }) => status === 'fighting' && combatant.derelictDue,
    )
    if (derelicts.length > 0) tx.log({ kind: 'battleRoundEnded', partyIds: partiesIn(tx), round })
    patchBattle(tx, { roundEnding: true })
    const steps = derelicts.map(({ ship }): Step => ({ kind: 'derelict', shipId: ship.id }))
    begin(tx, steps, auto)
  },
}

/** The triggers that a change of hull sets off, given the hull before it. */
function hullSteps(tx: Transaction, shipId: Id, hullBefore: number): Step[] {
  const { ship, combatant, status } = situationIn(tx, shipId)
  const crossed = linesCrossed({ ...ship, hull: hullBefore }, ship).map(({ row }) => row)
  const rows = status === 'fighting' ? crossed.filter((row) => !combatant.crossed.includes(row)) : []
  patchCombatant(tx, shipId, { crossed: [...combatant.crossed, ...rows] })
  return rows.map((row) => ({ kind: 'trigger', shipId, row }))
}

/** Sets the 50% save going again for a ship whose repeats had stopped. */
export function resumeRepeats(tx: Transaction, shipId: Id): void {
  const { ship, combatant } = situationIn(tx, shipId)
  if (combatant.repeatRound === null && isAtOrUnder(ship, HALF_HULL))
    patchCombatant(tx, shipId, { repeatRound: battleIn(tx).round + REPEAT_ROUNDS })
}

/** Repairs that come before the round ends call off row 12, which may then fire again. */
function reprieve(tx: Transaction, shipId: Id, hullBefore: number): void {
  const { ship, combatant } = situationIn(tx, shipId)
  const regained = linesCrossed(ship, { ...ship, hull: hullBefore }).some(({ row }) => row === DERELICT_ROW)
  if (regained && combatant.derelictDue)
    patchCombatant(tx, shipId, {
      derelictDue: false,
      crossed: combatant.crossed.filter((row) => row !== DERELICT_ROW),
    })
}

/** Damage or repairs. Outside a battle, nothing fires. */
export const changeHull: Command<{ shipId: Id; kind: 'damage' | 'repair'; points: number } & Rolling> = {
  run(tx, { shipId, kind, points, auto }) {
    if (!Number.isInteger(points) || points < 1 || points > MAX_HULL)
      refuse(`Type a whole number of hull points from 1 to ${numberText(MAX_HULL)}.`)
    const { name, hull: before, maxHull } = tx.get('ships', shipId)
    const hull = clamp(kind === 'damage' ? before - points : before + points, 0, maxHull)
    if (hull === before) refuse(kind === 'damage' ? `${name} has no hull left.` : `${name} needs no repairs.`)
    tx.patch('ships', shipId, { hull })
    tx.log({
      kind: 'hullChanged',
      shipId,
      amount: kind === 'damage' ? -points : hull - before,
      hull,
      maxHull,
    })
    if (!isInBattle(tx.state, shipId)) return

    resumeRepeats(tx, shipId)
    reprieve(tx, shipId, before)
    begin(tx, hullSteps(tx, shipId, before), auto)
    if (hull === 0) standDown(tx, shipId)
  },
}
