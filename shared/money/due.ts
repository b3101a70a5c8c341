import type { State } from '../campaign/state'
import { moneyText } from '../core/text/format'
import { monthEndsOf } from '../time/dates'
import type { Due } from '../time/due'
import type { GameDate } from '../time/schema'
import { monthText } from '../time/text'
import { debtSchedule } from './upkeep/forecast'

/** Each payment still to come, if all of them are made. */
export function debtsDue(state: State, from: GameDate, to: GameDate): Due[] {
  const { calendar, currency, month: open } = state.campaign
  const ends = monthEndsOf(calendar, from, to).filter(({ month }) => month >= open)
  const last = ends.at(-1)
  if (!last) return []
  return [...state.debts.values()].flatMap((debt) => {
    const crew = state.crews.get(debt.crewId)
    if (!crew?.keepsBooks || crew.archived) return []
    const schedule = debtSchedule(debt, open, last.month - open + 1)
    return ends.flatMap((date): Due[] => {
      const cents = schedule[date.month - open]?.payment
      if (!cents) return []
      const detail = `${moneyText(cents, currency)} from ${crew.name}`
      return [
        {
          date,
          kind: 'debt',
          title: debt.name,
          detail,
          subjectId: debt.id,
          address: `/ledger/${crew.id}?tab=Debts&debt=${debt.id}`,
        },
      ]
    })
  })
}

export const upkeepDue = (
  { campaign: { calendar, month: open } }: State,
  from: GameDate,
  to: GameDate,
): Due[] =>
  monthEndsOf(calendar, from, to)
    .filter(({ month }) => month >= open)
    .map((date) => ({
      date,
      kind: 'upkeep',
      title: `Upkeep for ${monthText(calendar, date.month)}`,
      address: '/upkeep',
    }))
