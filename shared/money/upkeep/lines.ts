import { clamp, sum } from '../../core/lists'
import type { Adjustment, Adjustments, Charge } from '../closingSchema'
import type { LineKind, LineOutcome } from '../kinds'

export interface UpkeepLine extends Charge {
  key: string
  /** The most that the GM can raise it to. */
  most: number
  due: number
  paid: number
  outcome: LineOutcome
  adjustment: Adjustment | undefined
  /** What it did to the fund, and the fund after it. */
  change: number
  balance: number
}

type Result = Pick<UpkeepLine, 'due' | 'paid' | 'outcome'>

export const lineKey = ({ kind, crewId, subjectId, basis }: Charge): string =>
  `${kind}/${crewId}/${subjectId}/${basis.month ?? ''}`

/** A line's charge alone, as if it had never been billed. */
export function bareCharge({
  kind,
  crewId,
  subjectId,
  standard,
  basis,
  category,
  holderId,
  payee,
}: Charge): Charge {
  const others = { ...(category && { category }), ...(holderId && { holderId }), ...(payee && { payee }) }
  return { kind, crewId, subjectId, standard, basis, ...others }
}

/** Interest goes on the debt, and never touches the fund. */
export const directionOf = (kind: LineKind): number =>
  kind === 'income' || kind === 'dividend' || kind === 'receipt' ? 1 : kind === 'interest' ? 0 : -1

/** The fund could not meet it. */
export const isShortfall = ({ outcome, basis }: UpkeepLine): boolean =>
  outcome === 'short' || (outcome === 'lapsed' && !basis.bar)

/** It was billed, whether or not the fund could pay all of it. */
export const stands = (outcome: LineOutcome): boolean =>
  outcome === 'paid' || outcome === 'forced' || outcome === 'short'

export const unpaidOf = ({ outcome, due, paid }: Result): number => (stands(outcome) ? due - paid : 0)

/** What a line leaves unpaid today: in a reopened month, some of it may have been settled since. */
export const stillUnpaid = (line: UpkeepLine): number =>
  line.outcome === 'dropped' ? 0 : Math.max(0, unpaidOf(line) - (line.settled ?? 0))

/** It stands, lapses or is skipped where it did not when its month was last closed. */
export function changesFate({ outcome, billed }: UpkeepLine): boolean {
  const was = billed?.outcome ?? 'dropped'
  return stands(outcome) ? !stands(was) : outcome !== was
}

/** It comes out otherwise than when its month was last closed. Every line of a month never closed does. */
export function differs(line: UpkeepLine): boolean {
  const { kind, due, paid, billed } = line
  if (paid !== (billed?.paid ?? 0)) return true
  // What is owed in arrears, or received, is the doing of other lines.
  return kind !== 'arrears' && kind !== 'receipt' && (changesFate(line) || due !== (billed?.due ?? 0))
}

function outcomeOf(
  { kind, basis }: Charge,
  due: number,
  cash: number,
  mode: Adjustment['mode'],
): LineOutcome {
  if (mode === 'skip') return 'skipped'
  if (directionOf(kind) >= 0 || (due <= cash && !basis.bar)) return 'paid'
  if (mode === 'force') return 'forced'
  return kind === 'license' || kind === 'style' ? 'lapsed' : 'short'
}

export const NOTHING: Result = { due: 0, paid: 0, outcome: 'dropped' }

function resultOf(charge: Charge, balance: number, most: number, adjustment?: Adjustment): Result {
  if (charge.dropped) return NOTHING
  const due = clamp(adjustment?.cents ?? charge.standard, 0, most)
  // Arrears that were settled after their month closed are not paid a second time.
  const payable = charge.kind === 'expense' ? clamp(due - (charge.settled ?? 0), 0, due) : due
  const cash = Math.max(0, balance)
  const outcome = outcomeOf(charge, payable, cash, adjustment?.mode)
  return { due, outcome, paid: outcome === 'short' ? cash : stands(outcome) ? payable : 0 }
}

/** A line whose result is known already. */
export function lineWith(charge: Charge, { due, paid, outcome }: Result, before: number): UpkeepLine {
  // A forecast makes thousands of lines, and spreading charges of many shapes was the slowest part of it.
  const { kind, crewId, subjectId, standard, basis, category, holderId, payee } = charge
  const { billed, settled, restored, rescheduled, paidTo } = charge
  const change = directionOf(kind) * paid || 0
  return {
    kind,
    crewId,
    subjectId,
    standard,
    basis,
    category,
    holderId,
    payee,
    billed,
    settled,
    restored,
    rescheduled,
    paidTo,
    key: lineKey(charge),
    most: due,
    due,
    paid,
    outcome,
    adjustment: undefined,
    change,
    balance: before + change,
  }
}

/** Meets one charge from a fund that holds `balance`. */
export function lineFor(
  charge: Charge,
  balance: number,
  adjustments: Adjustments | undefined,
  most: number,
): UpkeepLine {
  const adjustment = adjustments?.[lineKey(charge)]
  const line = lineWith(charge, resultOf(charge, balance, most, adjustment), balance)
  line.most = most
  line.adjustment = adjustment
  return line
}

/** What some lines bring into their funds, or take out of them. */
export const flowOf = (lines: readonly UpkeepLine[], direction: 1 | -1): number =>
  sum(lines, (line) => Math.max(0, line.change * direction))
