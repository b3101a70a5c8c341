import { byAge } from '../../core/lists'
import { arrearId } from '../bills'
import type { Adjustments, BilledFund, Charge } from '../closingSchema'
import type { Arrear } from '../schema'
import { meetCharges } from './billing'
import type { FundIds } from './types'
import { arrearCharge } from './charges'
import { lineKey, lineWith, NOTHING, type UpkeepLine } from './lines'

/**
 * Arrears are the one thing taken from today, since paying or forgiving them by hand settles them for good.
 * What upkeep paid on them was put back by reopening, so without a correction it pays just that again.
 */
function arrearsToReplay(fund: BilledFund, owed: readonly Arrear[], fundIds: FundIds): Charge[] {
  const billed = new Map(
    fund.lines.filter(({ kind }) => kind === 'arrears').map((line) => [lineKey(line), line]),
  )
  const charges = owed.map((arrear): Charge => {
    const charge = arrearCharge(arrear, fundIds)
    const was = billed.get(lineKey(charge))
    billed.delete(lineKey(charge))
    return was ? { ...was, standard: arrear.cents } : charge
  })
  // A deleted crew took its arrears along, but what was paid on them stays paid.
  for (const line of billed.values())
    charges.push({
      ...line,
      standard: line.billed?.paid ?? 0,
      ...(fundIds.has(line.crewId) && { dropped: true }),
    })
  const monthOf = (charge: Charge): number => charge.basis.month ?? 0
  return byAge(charges.map((charge) => ({ id: arrearId(charge.subjectId, monthOf(charge)), charge })))
    .map(({ charge }) => charge)
    .sort((a, b) => monthOf(a) - monthOf(b))
}

/** One fund's lines in a reopened month. `owed` are the arrears of the crews that drew on it then. */
export function replayFund(
  fund: BilledFund,
  opening: number,
  owed: readonly Arrear[],
  fundIds: FundIds,
  adjustments: Adjustments,
): UpkeepLine[] {
  // A deleted fund has no balance to correct, and what it paid to others must stay paid.
  if (!fundIds.has(fund.fundId)) return fund.lines.map((line) => lineWith(line, line.billed ?? NOTHING, 0))
  const charges = fund.lines.filter(({ kind }) => kind !== 'arrears')
  const arrears = arrearsToReplay(fund, owed, fundIds)
  return meetCharges(
    opening,
    charges,
    arrears,
    adjustments,
    arrears.some(({ billed }) => billed),
  )
}
