import type { State } from '../campaign/state'
import { monthEndsOf } from '../time/dates'
import type { Due } from '../time/due'
import type { GameDate } from '../time/schema'

/** A license is renewed, or expires, with the upkeep at the end of its month. */
export function licensesDue(state: State, from: GameDate, to: GameDate): Due[] {
  const { calendar, month: open } = state.campaign
  const due: Due[] = []
  for (const date of monthEndsOf(calendar, from, to))
    for (const {
      id,
      name,
      holderId,
      payerId,
      dueMonth,
      termMonths,
      renews,
      lapsed,
    } of state.licenses.values()) {
      if (lapsed || dueMonth === null) continue
      const since = date.month - Math.max(dueMonth, open)
      if (since < 0 || (renews ? since % (termMonths ?? 1) : since) > 0) continue
      const [holder, payer] = [state.people.get(holderId), state.crews.get(payerId ?? '')]
      if (!holder || (payer && (payer.archived || !payer.keepsBooks))) continue
      const detail = `${renews ? 'Renews' : 'Expires'} for ${holder.name}`
      due.push({
        date,
        kind: 'license',
        title: name,
        detail,
        subjectId: id,
        address: `/licenses/${payerId ?? ''}`,
      })
    }
  return due
}
