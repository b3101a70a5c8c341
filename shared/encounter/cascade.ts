import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import type { Transaction } from '../core/transaction'
import { actionsOf, runningEncounter, combatantOf } from './actions'
import { advance } from './commands/advance'
import { setQueue, withdrawOffers } from './commands/queue'
import { keepShareOfHp } from './commands/rescale'
import { removeCombatant } from './commands/combatants'

/** Puts `successors` wherever a person is named, as a victim or as having spent actions. */
function replacePerson(tx: Transaction, personId: Id, successors: readonly Id[]): void {
  for (const { id, queue } of [...tx.state.prompts.values()]) {
    if (!queue.some(({ owed }) => owed.kind === 'victims' && owed.personIds.includes(personId))) continue
    const renamed = queue.map(({ group, owed }) => ({
      group,
      owed:
        owed.kind === 'victims'
          ? { ...owed, personIds: owed.personIds.flatMap((each) => (each === personId ? successors : each)) }
          : owed,
    }))
    setQueue(tx, id, renamed)
  }

  const encounter = runningEncounter(tx.state)
  if (!encounter || !Object.hasOwn(encounter.actions, personId)) return
  const others = Object.entries(encounter.actions).filter(([id]) => id !== personId)
  const inherited = successors.map((id) => [id, [...actionsOf(encounter, personId)]])
  tx.put('encounters', { ...encounter, actions: Object.fromEntries([...others, ...inherited]) })
}

export const encounterCascade: Cascade = {
  rowSplit: (tx, fromId, toId) => replacePerson(tx, fromId, [toId, fromId]),

  deleting: {
    crews(tx, crewId) {
      tx.remove('prompts', crewId)
      const combatant = combatantOf(tx.state, crewId)
      if (combatant) removeCombatant(tx, combatant)
    },
  },

  daysPassed(tx) {
    for (const { id } of tx.all('prompts')) if (!combatantOf(tx.state, id)) withdrawOffers(tx, id)
  },

  settle(tx) {
    for (const combatant of runningEncounter(tx.state)?.combatants ?? []) {
      if (!tx.get('crews', combatant.crewId).archived) continue
      tx.notify({ kind: 'encounterLeft', crewId: combatant.crewId })
      removeCombatant(tx, combatant)
    }
    keepShareOfHp(tx)
    // An edit on any screen can leave nobody to make a roll that is owed.
    for (const crewId of [...tx.state.prompts.keys()]) advance(tx, crewId)
  },
}
