import type { Id } from '../../core/fields'
import type { Arrear, Bill, Debt, Investment } from '../schema'

// Format 1's money records. Its closings held only what was needed to take them back.

export interface DatedAmount {
  month: number
  cents: number
}

export type OldBill = Omit<Bill, 'payeeId'> & { settled: DatedAmount[] }
export type OldInvestment = Investment & { moves: DatedAmount[] }
export type OldArrear = Omit<Arrear, 'payeeId'>
export type OldDebt = Omit<Debt, 'missed' | 'leavers'> & {
  moves: DatedAmount[]
  /** By how much the latest payment fell short. */
  missed: DatedAmount | null
  leavers: { personId: Id; cents: number }[]
}

export interface OldClosing {
  id: Id
  month: number
  debts: { debtId: Id; interest: number; missedBefore: DatedAmount | null }[]
  arrearsPaid: OldArrear[]
  arrearsMade: OldArrear[]
  /** `renewedTo` is null for a license that lapsed. */
  licenses: { licenseId: Id; dueMonth: number; renewedTo: number | null }[]
  stylesLapsed: { crewId: Id; styleId: Id }[]
  looksEnded: { crewId: Id; styleId: Id }[]
}

/** What was borrowed, repaid, invested or withdrawn after a month. */
export const movedAfter = ({ moves }: { moves: DatedAmount[] }, month: number): number =>
  moves.reduce((total, move) => total + (move.month > month ? move.cents : 0), 0)
