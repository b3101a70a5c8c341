import type { Cascade } from '../core/cascade'
import type { Id } from '../core/fields'
import { LIMITS } from '../core/limits'
import { clamp } from '../core/lists'
import type { Transaction } from '../core/transaction'
import { headsOf } from '../crews/roster'
import type { Cohort } from './battleSchema'
import { settleBoarding } from './commands/boarding'
import { withdraw } from './commands/ending'
import { combatantIn, patchCombatant } from './commands/fight'
import { advance, reviewCommand } from './commands/resolve'
import { holdsPost, recast, takeOnCrew } from './commands/roles'
import { shipCommitments } from './commitments'
import { aboard } from './morale/aboard'
import { takeHeads } from './morale/hands'
import { battleOf, combatantOf, isInBattle, situationsOf } from './morale/situation'
import type { Ship } from './schema'

const shipsOf = (tx: Transaction, crewId?: Id): Ship[] =>
  [...tx.state.ships.values()].filter((ship) => crewId === undefined || ship.crewId === crewId)

/** Hands a row's posts to `heirs`, and has `carry` say what becomes of its conditions. */
function follow(
  tx: Transaction,
  ships: Ship[],
  personId: Id,
  heirs: Id[],
  carry: (own: Cohort[]) => Cohort[],
): void {
  for (const ship of ships) {
    if (holdsPost(ship, personId))
      tx.put(
        'ships',
        recast(ship, (id) => (id === personId ? heirs : [id])),
      )
    if (!combatantOf(tx.state, ship.id)) continue
    const { cohorts } = combatantIn(tx, ship.id)
    const own = cohorts.filter((each) => each.personId === personId)
    if (own.length > 0)
      patchCombatant(tx, ship.id, {
        cohorts: [...cohorts.filter((each) => !own.includes(each)), ...carry(own)],
      })
  }
}

export const shipCascade: Cascade = {
  commitments: shipCommitments,

  rowSplit: (tx, fromId, toId) =>
    follow(tx, shipsOf(tx), fromId, [toId, fromId], (own) => {
      const [taken, rest] = takeHeads(own, tx.get('people', toId).count)
      return [...taken.map((each) => ({ ...each, personId: toId })), ...rest]
    }),

  left(tx, crewId, personIds) {
    for (const personId of personIds) follow(tx, shipsOf(tx, crewId), personId, [], () => [])
  },

  deleting: {
    people: (tx, personId) => follow(tx, shipsOf(tx), personId, [], () => []),

    /** The ship outlives its crew as a quick ship of the same size. */
    crews(tx, crewId) {
      for (const ship of shipsOf(tx, crewId)) {
        if (isInBattle(tx.state, ship.id)) withdraw(tx, ship.id)
        // A temporary ship goes with the battle that its leaving has ended.
        if (!tx.find('ships', ship.id)) continue
        const heads = clamp(headsOf(aboard(tx.state, ship)), 1, LIMITS.headsInRow)
        tx.patch('ships', ship.id, { heads })
        takeOnCrew(tx, ship.id, null)
      }
    },
  },

  /** An edit on any screen can fell a commander, or leave nobody to make the roll that is owed. */
  settle(tx) {
    settleBoarding(tx)
    const { before, state } = tx
    const battle = battleOf(before)
    if (!battle || !battleOf(state) || tx.group === battleOf(state)?.group) return
    if (
      (['people', 'crews', 'ships', 'battles', 'campaign'] as const).every(
        (name) => before[name] === state[name],
      )
    )
      return
    for (const situation of situationsOf(before, battle))
      if (isInBattle(tx.state, situation.ship.id)) reviewCommand(tx, situation)
    advance(tx)
  },
}
