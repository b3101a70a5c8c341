import type { State } from '../campaign/state'
import { activeCrews } from '../crews/family'
import type { Crew } from '../crews/schema'
import { isBilled, renewalOf } from '../money/upkeep/books'
import { monthEndsOf } from '../time/dates'
import type { Due } from '../time/due'
import type { GameDate } from '../time/schema'

/** A license is renewed, or expires, with the upkeep at the end of its month. */
export function licensesDue(state: State, from: GameDate, to: GameDate): Due[] {
  const { calendar, month: open } = state.campaign
  const due: Due[] = []
  let billed: Crew[] | undefined
  for (const date of monthEndsOf(calendar, from, to))
    for (const license of state.licenses.values()) {
      const { id, name, holderId, dueMonth, termMonths } = license
      if (dueMonth === null) continue
      const since = date.month - Math.max(dueMonth, open)
      if (since < 0 || since % (termMonths ?? 1) > 0) continue
      const renewal = renewalOf(state, license, (billed ??= activeCrews(state).filter(isBilled)))
      if (!renewal || (renewal.bar && since > 0)) continue
      due.push({
        date,
        kind: 'license',
        title: name,
        detail: `${renewal.bar ? 'Expires' : 'Renews'} for ${state.people.get(holderId)?.name}`,
        subjectId: id,
        address: `/licenses/${renewal.crewId}`,
      })
    }
  return due
}
