import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import type { Charge, Reopening } from '../closingSchema'
import { closingId, fundHolder } from '../funds'
import { allBooks } from './books'
import { chargesOf, debtCharges } from './charges'
import { fundThen, linesOf } from './revise'

/** A line of the reopened month that today's records would bill otherwise. It changes only if the GM says so. */
export interface TodaysFigure {
  key: string
  fundId: Id
  /** Null for a line that the month did not have. */
  then: Charge | null
  /** Null for a line that no longer falls due. */
  today: Charge | null
}

/** A crew has one style line, whichever style it is for. */
const keyOf = ({ kind, crewId, subjectId }: Charge): string =>
  `${kind}/${kind === 'style' ? crewId : subjectId}`

const isSame = (a: Charge, b: Charge): boolean =>
  a.subjectId === b.subjectId &&
  a.payee?.crewId === b.payee?.crewId &&
  (a.kind === 'payment' ? a.basis.paymentCents === b.basis.paymentCents : a.standard === b.standard)

/** Debts keep what was owed then, and one that was taken on later has no place in the month. Nor has an investment. */
function chargesToday(state: State, then: ReadonlyMap<string, Charge>): Charge[] {
  const isOffered = (charge: Charge): boolean =>
    charge.kind === 'dividend'
      ? then.has(keyOf(charge))
      : charge.kind !== 'interest' && charge.kind !== 'payment'
  const debts = [...then.values()].flatMap(({ kind, subjectId, basis: { cents = 0 } }) => {
    const debt = kind === 'payment' && cents > 0 && state.debts.get(subjectId)
    if (!debt) return []
    const charges = debtCharges({ ...debt, balance: cents })
    const interest = then.get(`interest/${subjectId}`)
    const waived =
      interest && debt.ratePpm === 0 ? [{ ...interest, standard: 0, basis: { cents, ratePpm: 0 } }] : []
    return [...waived, ...charges]
  })
  return [...[...allBooks(state).values()].flatMap(chargesOf).filter(isOffered), ...debts]
}

/** The fund of that month, unless it has been given up since. */
export function fundToBill(state: State, { funds }: Reopening, crewId: Id): Id {
  const then = state.crews.get(fundThen(funds, crewId) ?? '')
  const crew = state.crews.get(crewId)
  return then?.ownFund ? then.id : crew ? fundHolder(state, crew).id : crewId
}

/** Empty unless the open month is a reopened one. */
export function todaysFigures(state: State): TodaysFigure[] {
  const reopening = state.reopenings.get(closingId(state.campaign.month))
  if (!reopening) return []
  const billed = reopening.funds
    .filter(({ fundId }) => state.crews.has(fundId))
    .flatMap(({ fundId, lines }) => lines.filter((line) => !line.dropped).map((line) => ({ fundId, line })))
  const then = new Map(billed.map(({ line }) => [keyOf(line), line]))
  // What a deleted fund paid stays paid, and is not offered to another.
  const gone = new Set(linesOf(reopening.funds.filter(({ fundId }) => !state.crews.has(fundId))).map(keyOf))
  const today = new Map(
    chargesToday(state, then)
      .filter((charge) => !gone.has(keyOf(charge)))
      .map((charge) => [keyOf(charge), charge]),
  )

  const changed = [...today].flatMap(([key, charge]) => {
    const was = then.get(key) ?? null
    const fundId = fundToBill(state, reopening, charge.crewId)
    return was && isSame(was, charge) ? [] : { key, fundId, then: was, today: charge }
  })
  const ended = billed
    .filter(({ line }) => ['income', 'expense', 'style'].includes(line.kind) && !today.has(keyOf(line)))
    .map(({ fundId, line }) => ({ key: keyOf(line), fundId, then: line, today: null }))
  return [...changed, ...ended]
}
