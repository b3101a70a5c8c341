import type { Id } from '../../core/fields'
import { sum } from '../../core/lists'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import { singleOut } from '../../crews/commands/rows'
import type { CrewCondition } from '../../crews/condition'
import type { Party } from '../../crews/party'
import type { Person } from '../../crews/personSchema'
import type { Hindrance } from '../../crews/quorum'
import { hindranceText } from '../../crews/text/terms'
import type { Technique } from '../../experience/schema'
import { actionsOf, afterSpending, encounterOf } from '../actions'
import type { ActionUse } from '../kinds'
import type { Combatant } from '../schema'
import { loseFp } from './harm'

export function mustBeUnhindered(obstacles: readonly Hindrance[]): void {
  if (obstacles.length > 0) refuse(obstacles.map(hindranceText).join(' '))
}

/** Does nothing for a crew that is in no encounter. */
export function spendActions(
  tx: Transaction,
  crewId: Id,
  personIds: readonly Id[],
  use: ActionUse,
  count: number,
): void {
  const encounter = encounterOf(tx.state, crewId)
  if (!encounter) return
  const actions = { ...encounter.actions }
  for (const id of personIds) actions[id] = afterSpending(actionsOf(encounter, id), crewId, use, count)
  tx.put('encounters', { ...encounter, actions })
}

/** Does nothing for a crew that is in no encounter. */
export function patchCombatant(tx: Transaction, crewId: Id, fields: Partial<Combatant>): void {
  const encounter = encounterOf(tx.state, crewId)
  if (!encounter) return
  const combatants = encounter.combatants.map((each) =>
    each.crewId === crewId ? { ...each, ...fields } : each,
  )
  tx.put('encounters', { ...encounter, combatants })
}

export function payFor(tx: Transaction, crewId: Id, techniques: readonly Technique[], fp: number): void {
  for (const { id, effect } of techniques)
    // A bonus is already named in the roll's arithmetic.
    if (effect?.kind !== 'bonus') tx.log({ kind: 'techniqueUsed', crewId, techniqueId: id })
  loseFp(tx, crewId, fp)
}

/** For the techniques on a roll that is owed, which nothing else has checked the crew can afford. */
export function payForRoll(
  tx: Transaction,
  { crew, fp }: CrewCondition,
  techniques: readonly Technique[],
): void {
  const cost = sum(techniques, ({ fpCost }) => fpCost)
  if (cost > fp.left) mustBeUnhindered([{ kind: 'tooTired', cost, left: fp.left }])
  payFor(tx, crew.id, techniques, cost)
}

/** Takes the participants' actions. Returns them as they now stand, since some rows may have split. */
export function takePart(tx: Transaction, crewId: Id, { mode, actions, participants }: Party): Person[] {
  if (actions === 0 || !encounterOf(tx.state, crewId)) return participants
  const ids = singleOut(tx, participants)
  spendActions(tx, crewId, ids, mode === 'act' ? 'crew' : 'own', actions)
  return ids.map((id) => tx.get('people', id))
}
