import type { Command } from '../../core/command'
import type { Id } from '../../core/fields'
import { refuse } from '../../core/refusal'
import type { Transaction } from '../../core/transaction'
import type { Selection } from '../../crews/commands/members'
import { pickHeads } from '../../crews/commands/rows'
import { asHeads } from '../../crews/heads'
import { canTakePart } from '../../crews/member'
import { obstaclesTo, partyOf } from '../../crews/party'
import type { Person } from '../../crews/personSchema'
import { actionsOf, canSpend, cohesionOf, encounterOf, hasGiven } from '../actions'
import type { ActionUse } from '../kinds'
import type { Encounter } from '../schema'
import { mustBeSound } from './checks'
import { conditionIn, loseFp } from './harm'
import { mustBeUnhindered, spendActions, takePart } from './spending'

const encounterWith = (tx: Transaction, crewId: Id): Encounter =>
  encounterOf(tx.state, crewId) ?? refuse(`${tx.get('crews', crewId).name} is not in the encounter.`)

function membersIn(tx: Transaction, crewId: Id, { personIds, heads }: Selection): Person[] {
  const ids = pickHeads(tx, personIds, heads)
  const inAction = new Map(conditionIn(tx, crewId).inAction.map((person) => [person.id, person]))
  return ids.map(
    (id) => inAction.get(id) ?? refuse(`${tx.get('people', id).name} is not in action with this crew.`),
  )
}

function spend(tx: Transaction, crewId: Id, people: Person[], use: ActionUse): void {
  spendActions(
    tx,
    crewId,
    people.map(({ id }) => id),
    use,
    1,
  )
  tx.log({ kind: 'actionsSpent', crewId, people: asHeads(people), use, actions: 1 })
}

export const spendAction: Command<Selection & { crewId: Id; use: ActionUse }> = {
  run(tx, { crewId, use, ...selection }) {
    const people = membersIn(tx, crewId, selection)
    const encounter = encounterWith(tx, crewId)
    for (const person of people) {
      const spent = actionsOf(encounter, person.id)
      if (use !== 'own' && !canTakePart(person)) refuse(`${person.name} is uncooperative.`)
      if (use === 'cohesion' && hasGiven(spent, crewId))
        refuse(`${person.name} has already given the crew an action.`)
      if (!canSpend(spent, crewId, use, 1)) refuse(`${person.name} has no actions left this round.`)
    }
    spend(tx, crewId, people, use)
  },
}

/** Takes back the last action that they spent. */
export const returnAction: Command<Selection & { crewId: Id }> = {
  run(tx, { crewId, ...selection }) {
    const people = membersIn(tx, crewId, selection)
    tx.update('encounters', encounterWith(tx, crewId).id, (encounter) => {
      for (const { id, name } of people)
        if (!actionsOf(encounter, id).pop()) refuse(`${name} has spent no action this round.`)
    })
    tx.log({ kind: 'actionReturned', crewId, people: asHeads(people) })
  },
}

/** Everyone who has given the crew nothing this round, and can, gives one action. */
export const keepCohesion: Command<{ crewId: Id }> = {
  run(tx, { crewId }) {
    const { free } = cohesionOf(encounterWith(tx, crewId), conditionIn(tx, crewId))
    if (free.length === 0) refuse('Nobody is left to give an action.')
    spend(tx, crewId, free, 'cohesion')
  },
}

/** A collective action that needs no roll, such as a full-round charge or a technique that the GM narrates. */
export const actAsCrew: Command<{ crewId: Id; actions: number; techniqueId?: Id }> = {
  run(tx, { crewId, actions, techniqueId }) {
    mustBeSound({ actions })
    const condition = conditionIn(tx, crewId)
    const technique = condition.techniques.find(({ id }) => id === techniqueId)
    if (techniqueId && !technique) refuse(`${condition.crew.name} does not know that technique.`)
    const party = partyOf(tx.state, condition, { mode: 'act', actions, fp: technique?.fpCost ?? 0 })
    mustBeUnhindered(obstaclesTo(tx.state, condition, party))
    const people = asHeads(takePart(tx, crewId, party))
    if (technique) tx.log({ kind: 'techniqueUsed', crewId, techniqueId: technique.id })
    else tx.log({ kind: 'actionsSpent', crewId, people, use: 'crew', actions })
    loseFp(tx, crewId, party.fp)
  },
}
