import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import { fundHolder } from '../funds'
import type { Books, Circle } from './types'

function payeeFunds({ circle }: Books, owed: readonly { payeeId: Id | null }[]): Id[] {
  return owed.flatMap(({ payeeId }) => (payeeId && circle.setting.fundIds.get(payeeId)) ?? [])
}

const billPayees = (books: Books): Id[] =>
  payeeFunds(
    books,
    books.bills.map(({ bill }) => bill),
  )

/** Keeps the order given, except that a fund comes after those whose expenses pay it. */
function payersFirst(funds: readonly Books[]): Books[] {
  const payments = funds.flatMap((payer) => billPayees(payer).map((payeeId) => ({ payer, payeeId })))
  const payersOf = groupBy(payments, ({ payeeId }) => payeeId)
  const seen = new Set<Books>()
  function withPayers(books: Books): Books[] {
    if (seen.has(books)) return []
    seen.add(books)
    return [...(payersOf.get(books.fundId) ?? []).flatMap(({ payer }) => withPayers(payer)), books]
  }
  return funds.flatMap(withPayers)
}

/** Joins the funds that bear on one another into one circle. `open` gives any fund's books, and adds them to `funds`. */
export function linkFunds(
  state: State,
  funds: ReadonlyMap<Id, Books>,
  idle: Circle['idle'],
  open: (fundId: Id) => Books,
): void {
  const linked = new Set<Books>()
  for (const books of [...funds.values()])
    for (const payeeId of [
      ...billPayees(books),
      ...payeeFunds(
        books,
        books.arrears.filter((each) => each.payeeId),
      ),
    ])
      linked.add(books).add(open(payeeId))

  const reopenings = [...state.reopenings.values()].sort((a, b) => a.month - b.month)
  for (const { fundId, lines } of reopenings.flatMap((reopening) => reopening.funds)) {
    open(fundId)
    for (const { payee } of lines) if (payee) open(payee.fundId)
  }
  if (reopenings.length > 0)
    for (const { payeeId } of idle.arrears) {
      const payee = payeeId && state.crews.get(payeeId)
      if (payee) open(fundHolder(state, payee).id)
    }

  const members = payersFirst(
    [...funds.values()].filter((books) => reopenings.length > 0 || linked.has(books)),
  )
  const circle = members[0] && { ...members[0].circle, funds: members, idle, reopenings }
  if (circle) for (const books of members) books.circle = circle
}
