import type { Id } from '../../core/fields'
import type { BilledFund, Charge } from '../closingSchema'
import { LINE_KINDS } from '../kinds'
import { chargedOn } from './charges'
import { bareCharge, lineKey } from './lines'

// Edits to the stored lines of one month. Whatever does not change keeps its identity.

type Funds = BilledFund[]

export const linesOf = (funds: readonly BilledFund[]): Charge[] => funds.flatMap(({ lines }) => lines)

/** The fund that a crew drew on in that month, if it was billed at all. */
export const fundThen = (funds: Funds, crewId: Id): Id | undefined =>
  funds.find(({ crewIds }) => crewIds.includes(crewId))?.fundId

/** Replaces each line that `test` picks, or removes it where `edit` gives null. */
export function editLines(
  funds: Funds,
  test: (line: Charge) => boolean,
  edit: (line: Charge) => Charge | null,
): Funds {
  if (!funds.some(({ lines }) => lines.some(test))) return funds
  return funds.map((fund) =>
    fund.lines.some(test)
      ? { ...fund, lines: fund.lines.flatMap((line) => (test(line) ? (edit(line) ?? []) : line)) }
      : fund,
  )
}

/** A line that was billed stays in the preview, so that the GM sees it go. */
export const dropLines = (funds: Funds, test: (line: Charge) => boolean): Funds =>
  editLines(funds, test, (line) => (line.billed ? { ...line, dropped: true } : null))

/** Each debt's interest comes just before its payment. */
export function inRuleOrder(a: Charge, b: Charge): number {
  const step = ({ kind }: Charge): number => LINE_KINDS.indexOf(kind)
  const isDebt = ({ kind }: Charge): boolean => kind === 'interest' || kind === 'payment'
  if (isDebt(a) && isDebt(b) && a.subjectId !== b.subjectId) return a.subjectId < b.subjectId ? -1 : 1
  return step(a) - step(b)
}

/** Puts a line into a fund, in place of any with its key. */
export function withLine(
  funds: Funds,
  line: Charge,
  fundId: Id | undefined = fundThen(funds, line.crewId),
): Funds {
  if (fundId === undefined) return funds
  const isSame = (each: Charge): boolean => lineKey(each) === lineKey(line)
  if (funds.find((fund) => fund.lines.some(isSame))?.fundId === fundId)
    return editLines(funds, isSame, () => line)

  const others = editLines(funds, isSame, () => null)
  const listed = others.some((fund) => fund.fundId === fundId)
  const joining = fundThen(funds, line.crewId) ? [] : [line.crewId]
  return [...others, ...(listed ? [] : [{ fundId, crewIds: [], lines: [] }])].map((fund) =>
    fund.fundId === fundId
      ? { fundId, crewIds: [...fund.crewIds, ...joining], lines: [...fund.lines, line].sort(inRuleOrder) }
      : fund,
  )
}

/**
 * Adds to the debt or the principal that a month's lines were worked out from.
 * A month in which there was none gets `charges`, on what is added.
 */
export function shiftBalance(funds: Funds, subjectId: Id, added: number, charges: readonly Charge[]): Funds {
  const isOwn = (line: Charge): boolean => line.subjectId === subjectId
  if (!funds.some(({ lines }) => lines.some(isOwn)))
    return charges.reduce((all, charge) => withLine(all, chargedOn(bareCharge(charge), added)), funds)
  return editLines(funds, isOwn, (line) => {
    const cents = (line.basis.cents ?? 0) + added
    return cents === 0 && !line.billed ? null : chargedOn(line, cents)
  })
}
