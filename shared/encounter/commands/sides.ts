import type { Id } from '../../core/fields'
import { maxBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { musterOf } from '../../crews/condition'
import { lineage } from '../../crews/family'
import { hindrances } from '../../crews/quorum'
import { rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { isTerrifying } from '../../experience/techniques'
import { runningEncounter } from '../actions'
import { isPast } from '../injury'
import type { Encounter } from '../schema'
import { conditionIn } from './harm'
import { oweLast, queueOf } from './queue'
import { payFor } from './spending'

export const encounterIn = (tx: Transaction): Encounter =>
  runningEncounter(tx.state) ?? refuse('No encounter is running.')

/** Freezes the crew's size, so that its deaths count as losses. */
export function addSide(tx: Transaction, crewId: Id): void {
  const [encounter, crew] = [encounterIn(tx), tx.get('crews', crewId)]
  const roster = rosterOf(tx.state, crew)
  if (crew.muster) refuse(`${crew.name} is already in the encounter.`)
  if (crew.archived) refuse(`${crew.name} is archived. Bring it back first.`)
  if (roster.length === 0) refuse(`${crew.name} has no members.`)
  tx.patch('crews', crewId, { muster: musterOf(roster) })
  const side = { crewId, seconds: 0, dr: 0, scattered: false, attackLanded: false }
  tx.put('encounters', { ...encounter, sides: [...encounter.sides, side] })
  tx.log({ kind: 'encounterJoined', crewId })
}

/** A crew at 0 HP or less rolls once in every round, its first included. */
export function oweCollapseRoll(tx: Transaction, crewId: Id): void {
  const waiting = queueOf(tx, crewId).some(
    ({ owed }) => owed.kind === 'collapse' || (owed.kind === 'line' && owed.line === 'zero'),
  )
  if (!waiting && isPast(conditionIn(tx, crewId), 'zero')) oweLast(tx, crewId, { kind: 'collapse' })
}

/** The encounter ends with its last crew. */
export function removeSide(tx: Transaction, crewId: Id): void {
  const encounter = encounterIn(tx)
  const sides = encounter.sides.filter((side) => side.crewId !== crewId)
  tx.patch('crews', crewId, { muster: null })
  if (sides.length > 0) tx.put('encounters', { ...encounter, sides })
  else tx.remove('encounters', encounter.id)
}

/** Each Terrifying crew that has learned how frightens those who meet it for the first time. */
export function openCombat(tx: Transaction, newcomers: readonly Id[]): void {
  const crews = encounterIn(tx).sides.map(({ crewId }) => tx.get('crews', crewId))
  const flagship = (crew: Crew): Id | undefined => lineage(tx.state, crew).at(-1)?.id
  for (const crew of crews.filter((each) => isTerrifying(tx.state, each))) {
    const condition = conditionIn(tx, crew.id)
    const known = condition.techniques.filter(({ effect }) => effect?.kind === 'openingFright')
    const technique = maxBy(known, ({ fpCost }) => -fpCost)
    if (!technique || technique.fpCost > condition.fp.left) continue
    if (hindrances(condition).length > 0) continue

    const meets = (other: Crew): boolean => newcomers.includes(crew.id) || newcomers.includes(other.id)
    const enemies = crews.filter(
      (other) => meets(other) && !other.fearless && flagship(other) !== flagship(crew),
    )
    if (enemies.length > 0) payFor(tx, crew.id, [technique], technique.fpCost)
    for (const { id } of enemies) oweLast(tx, id, { kind: 'openingFright' })
  }
}
