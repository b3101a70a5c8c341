import type { Transaction } from '../../core/transaction'
import { conditionOf } from '../../crews/condition'
import { scaleFor } from '../../crews/scale'

/** A wounded crew whose roster has just changed scale keeps the share of HP lost, rounded in its favor. */
export function keepShareOfHp(tx: Transaction): void {
  const { before, state } = tx
  if (before.crews === state.crews && before.people === state.people) return
  for (const crew of tx.all('crews')) {
    const earlier = before.crews.get(crew.id)
    if (!earlier || crew.lost.hp === 0 || (earlier.muster && crew.muster)) continue
    const [was, now] = [conditionOf(before, earlier), conditionOf(state, crew)]
    const [oldMax, max] = [was.hp.max.value, now.hp.max.value]
    // An empty roster has no HP to take a share of.
    if (oldMax === 0 || max === 0 || scaleFor(now.rules, was.heads) === now.baseScale) continue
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
