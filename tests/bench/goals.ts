import type { Transaction } from '@shared/core/transaction'
import { BLANK_GOAL, UNSTARTED } from '@shared/goals/goals'
import { tieFactions } from '@shared/standing/commands/factions'
import type { Picker } from '../support/moves/define'

const AIMS = ['Corner the market', 'Win the election', 'Open a new route', 'Ruin a rival', 'Raise a fleet']

/** Two goals and about three ties for each faction. The clocks are long, so that none fills and stops a run. */
export function addGoals(tx: Transaction, pick: Picker, factionIds: string[]) {
  factionIds.forEach((factionId, index) => {
    for (const pace of ['roll', index % 2 ? 'roll' : 'steady'] as const)
      tx.put('goals', {
        ...BLANK_GOAL,
        ...UNSTARTED,
        id: tx.newId(),
        name: `${pick.oneOf(AIMS)} ${tx.state.goals.size + 1}`,
        factionId,
        pace,
        segments: 24,
        visibility: index % 2 ? 'open' : 'secret',
      })
    for (const stance of index % 2 ? (['ally', 'rival'] as const) : (['rival'] as const)) {
      const otherId = pick.oneOf(factionIds.filter((id) => id !== factionId))
      tieFactions.run(tx, { factionId, otherId, stance })
    }
  })
}
