import type { License } from '../../gear/schema'
import { arrearId } from '../bills'
import type { Charge } from '../closingSchema'
import type { LineKind } from '../kinds'
import type { Arrear } from '../schema'
import type { FundIds } from './types'
import { changesFate, stands, type UpkeepLine } from './lines'

// What a line does to the records that it is about. The closing stores this, and the forecast only supposes it.

export const isDebtLine = ({ kind }: Charge): boolean => kind === 'interest' || kind === 'payment'

export const addedToDebt = (kind: LineKind, paid: number): number => (kind === 'interest' ? paid : -paid)

/** A renewal or lapse that reopening left alone, because the GM had overruled it since, is not made again. */
export const takesEffect = (line: UpkeepLine): boolean =>
  line.restored ?? line.rescheduled ?? changesFate(line)

export const lapsesNow = (line: UpkeepLine): boolean => line.outcome === 'lapsed' && takesEffect(line)

export function licenseAfter(license: License, line: UpkeepLine, month: number): License {
  const { dueMonth, termMonths = 1 } = line.basis
  if (!takesEffect(line) || license.dueMonth !== dueMonth) return license
  if (line.outcome === 'lapsed') return { ...license, lapsed: true }
  return stands(line.outcome) ? { ...license, dueMonth: month + termMonths } : license
}

/** The arrears that an expense of `month` leaves, or that a line of arrears pays on. */
export function arrearOf(line: Charge, month: number, cents: number, crews: Pick<FundIds, 'has'>): Arrear {
  const { crewId, subjectId: billId, category = '', payee, basis } = line
  const from = basis.month ?? month
  const payeeId = payee && crews.has(payee.crewId) ? payee.crewId : null
  return { id: arrearId(billId, from), crewId, billId, payeeId, category, month: from, cents }
}
