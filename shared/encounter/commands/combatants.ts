import type { Id } from '../../core/fields'
import { maxBy } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Side } from '../../core/sides'
import type { Transaction } from '../../core/transaction'
import { musterOf } from '../../crews/condition'
import { hindrances } from '../../crews/quorum'
import { headsOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import { isTerrifying } from '../../experience/techniques'
import { combatantOf, runningEncounter } from '../actions'
import { isPast } from '../injury'
import { outcomeOf } from '../outcome'
import type { Combatant, Encounter } from '../schema'
import { sideOf } from '../targets'
import { conditionIn } from './harm'
import { oweLast, queueOf, withdrawOffers } from './queue'
import { payFor } from './spending'

export const encounterIn = (tx: Transaction): Encounter =>
  runningEncounter(tx.state) ?? refuse('No encounter is running.')

export const combatantIn = (tx: Transaction, crewId: Id): Combatant =>
  combatantOf(tx.state, crewId) ?? refuse(`${tx.get('crews', crewId).name} is not in the encounter.`)

/** Freezes the crew's size, so that its deaths count as losses. One that was here before keeps its record. */
export function addCombatant(tx: Transaction, crewId: Id, side?: Side): void {
  const [encounter, { crew, roster, inAction }] = [encounterIn(tx), conditionIn(tx, crewId)]
  if (crew.muster) refuse(`${crew.name} is already in the encounter.`)
  if (crew.archived) refuse(`${crew.name} is archived. Bring it back first.`)
  if (roster.length === 0) refuse(`${crew.name} has no members.`)
  tx.patch('crews', crewId, { muster: musterOf(roster) })
  const earlier = encounter.withdrawn.find(({ combatant }) => combatant.crewId === crewId)
  const combatant: Combatant = {
    crewId,
    seconds: 0,
    enlisted: headsOf(roster),
    fielded: headsOf(inAction),
    scattered: false,
    lastAttacks: [],
    ...earlier?.combatant,
    side: side ?? sideOf(tx.state, crew),
    done: earlier?.round === encounter.round && earlier.combatant.done,
    attackLanded: false,
  }
  tx.put('encounters', {
    ...encounter,
    combatants: [...encounter.combatants, combatant],
    withdrawn: encounter.withdrawn.filter((each) => each !== earlier),
  })
  tx.log({ kind: 'encounterJoined', crewId })
  withdrawOffers(tx, crewId)
}

/** A crew at 0 HP or less rolls once in every round, its first included. */
export function oweCollapseRoll(tx: Transaction, crewId: Id): void {
  const waiting = queueOf(tx, crewId).some(
    ({ owed }) => owed.kind === 'collapse' || (owed.kind === 'line' && owed.line === 'zero'),
  )
  if (!waiting && isPast(conditionIn(tx, crewId), 'zero')) oweLast(tx, crewId, { kind: 'collapse' })
}

/** Records how it ended, and lets every crew's size follow its roster again. */
export function closeEncounter(tx: Transaction): void {
  const encounter = encounterIn(tx)
  const { id, round: rounds, seconds, combatants } = encounter
  const outcome = outcomeOf(tx.state, encounter)
  const partyIds = outcome.crews.map(({ crewId }) => crewId)
  tx.log({ kind: 'encounterEnded', partyIds, rounds, seconds, ...outcome })
  for (const { crewId } of combatants) tx.patch('crews', crewId, { muster: null })
  tx.remove('encounters', id)
}

/** The encounter ends with its last crew. */
export function removeCombatant(tx: Transaction, combatant: Combatant): void {
  const encounter = encounterIn(tx)
  const combatants = encounter.combatants.filter(({ crewId }) => crewId !== combatant.crewId)
  if (combatants.length === 0) return closeEncounter(tx)
  tx.patch('crews', combatant.crewId, { muster: null })
  const withdrawn = [...encounter.withdrawn, { round: encounter.round, combatant }]
  tx.put('encounters', { ...encounter, combatants, withdrawn })
}

/** Each Terrifying crew that has learned how frightens those on other sides who meet it for the first time. */
export function openCombat(tx: Transaction, newcomers: readonly Id[]): void {
  const crews = encounterIn(tx).combatants.map(({ crewId }) => tx.get('crews', crewId))
  for (const crew of crews.filter((each) => isTerrifying(tx.state, each))) {
    const condition = conditionIn(tx, crew.id)
    const known = condition.techniques.filter(({ effect }) => effect?.kind === 'openingFright')
    const technique = maxBy(known, ({ fpCost }) => -fpCost)
    if (!technique || technique.fpCost > condition.fp.left) continue
    if (hindrances(condition).length > 0) continue

    const meets = (other: Crew): boolean => newcomers.includes(crew.id) || newcomers.includes(other.id)
    const enemies = crews.filter(
      (other) => meets(other) && !other.fearless && sideOf(tx.state, other) !== sideOf(tx.state, crew),
    )
    if (enemies.length > 0) payFor(tx, crew.id, [technique], technique.fpCost)
    for (const { id } of enemies) oweLast(tx, id, { kind: 'openingFright' })
  }
}
