import type { Id } from '../../core/fields'
import { byAge, groupBy, sum } from '../../core/lists'
import { arrearId } from '../bills'
import type { Arrear } from '../schema'
import type { Books, Circle } from './types'
import { addedToDebt, arrearOf, lapsesNow, licenseAfter } from './effects'
import { stillUnpaid, type UpkeepLine } from './lines'

/** Only the oldest are ever paid on, so the rest of a long list is copied without being read. */
export function arrearsAfter(
  { arrears, crewIds }: Circle['idle'],
  lines: readonly UpkeepLine[],
  { month, setting }: Circle,
): Arrear[] {
  const paid = new Map<Id, number>()
  const made: Arrear[] = []
  for (const line of lines) {
    if (line.kind === 'arrears' && line.paid > 0)
      paid.set(arrearId(line.subjectId, line.basis.month ?? 0), line.paid)
    if (line.kind === 'expense' && stillUnpaid(line) > 0 && crewIds.includes(line.crewId))
      made.push(arrearOf(line, month, stillUnpaid(line), setting.fundIds))
  }
  const oldest: Arrear[] = []
  let read = 0
  for (const arrear of arrears) {
    if (paid.size === 0) break
    const cents = arrear.cents - (paid.get(arrear.id) ?? 0)
    if (cents > 0) oldest.push({ ...arrear, cents })
    paid.delete(arrear.id)
    read++
  }
  return oldest.concat(arrears.slice(read), byAge(made))
}

/** The books as the next month opens, after `lines` have left the fund at `closing`. */
export function booksAfter(
  books: Books,
  lines: readonly UpkeepLine[],
  closing: number,
  circle: Circle,
): Books {
  const month = books.month + 1
  const bySubject = groupBy(lines, (line) => line.subjectId)
  const about = (id: Id): UpkeepLine[] => bySubject.get(id) ?? []
  return {
    ...books,
    circle,
    month,
    balance: closing + (books.ahead.get(month) ?? 0),
    debts: books.debts.map((debt) => ({
      ...debt,
      balance: debt.balance + sum(about(debt.id), (line) => addedToDebt(line.kind, line.paid)),
    })),
    arrears: arrearsAfter(books, lines, books.circle),
    renewals: books.renewals.map((renewal) => {
      const [line] = about(renewal.license.id)
      return line ? { ...renewal, license: licenseAfter(renewal.license, line, books.month) } : renewal
    }),
    styles: books.styles.filter(
      ({ crewId, styleId }) => !about(styleId).some((line) => line.crewId === crewId && lapsesNow(line)),
    ),
  }
}
