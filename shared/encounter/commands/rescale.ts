import type { Transaction } from '../../core/transaction'
import { conditionOf } from '../../crews/condition'

/** A wounded crew whose scale has just changed, by its roster or by a house rule, keeps the share of HP lost, rounded in its favor. */
export function keepShareOfHp(tx: Transaction): void {
  const { before, state } = tx
  const isSameTable = before.campaign.rules.scales === state.campaign.rules.scales
  if (isSameTable && before.crews === state.crews && before.people === state.people) return
  for (const crew of tx.all('crews')) {
    const earlier = before.crews.get(crew.id)
    if (!earlier || crew.lost.hp === 0 || (isSameTable && earlier.muster && crew.muster)) continue
    const [was, now] = [conditionOf(before, earlier), conditionOf(state, crew)]
    const [oldMax, max] = [was.hp.max.value, now.hp.max.value]
    // An empty roster has no HP to take a share of.
    if (oldMax === 0 || max === 0 || was.baseScale?.modifier === now.baseScale?.modifier) continue
    const lost = Math.floor((crew.lost.hp * max) / oldMax)
    tx.patch('crews', crew.id, { lost: { ...crew.lost, hp: lost } })
    tx.notify({
      kind: 'crewRescaled',
      crewId: crew.id,
      was: { left: oldMax - crew.lost.hp, max: oldMax },
      now: { left: max - lost, max },
    })
  }
}
