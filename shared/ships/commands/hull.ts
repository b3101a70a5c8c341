import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { clamp } from '../../core/lists'
import { refuse } from '../../core/refusal'
import { numberText } from '../../core/text/format'
import type { Transaction } from '../../core/transaction'
import { mustBePositive } from '../../money/commands/checks'
import { pay } from '../../money/commands/pay'
import type { Step } from '../battleSchema'
import { MAX_HULL } from '../kinds'
import { linesCrossed } from '../morale/hull'
import { isInBattle } from '../morale/situation'
import { DERELICT_ROW } from '../morale/triggers'
import { resumeRepeats, type Rolling } from './battle'
import { patchCombatant, situationIn, standDown } from './fight'
import { reviewWreck } from './offers'
import { begin } from './resolve'

/** The triggers that a change of hull sets off, given the hull before it. */
function hullSteps(tx: Transaction, shipId: Id, hullBefore: number): Step[] {
  const { ship, combatant, status } = situationIn(tx, shipId)
  const crossed = linesCrossed({ ...ship, hull: hullBefore }, ship).map(({ row }) => row)
  const rows = status === 'fighting' ? crossed.filter((row) => !combatant.crossed.includes(row)) : []
  patchCombatant(tx, shipId, { crossed: [...combatant.crossed, ...rows] })
  return rows.map((row) => ({ kind: 'trigger', shipId, row }))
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
    if (hull === 0 || before === 0) reviewWreck(tx, shipId)
  },
}

export const buyRepairs: Command<{
  shipId: Id
  points: number
  crewId: Id
  cents: number
  overdraw?: boolean
}> = {
  run(tx, { shipId, points, crewId, cents, overdraw }) {
    const { name, hull, maxHull } = tx.get('ships', shipId)
    if (points > maxHull - hull) refuse(`${name} has lost only ${numberText(maxHull - hull)} hull points.`)
    mustBePositive(cents)
    changeHull.run(tx, { shipId, kind: 'repair', points })
    pay(tx, crewId, { cents, category: 'Repairs', origin: { kind: 'repair', subjectId: shipId }, overdraw })
    tx.log({ kind: 'repairsPaid', shipId, crewId, cents })
  },
}
