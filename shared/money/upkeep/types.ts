import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import type { License } from '../../gear/schema'
import type { Reopening } from '../closingSchema'
import type { RenewalBar } from '../kinds'
import type { Arrear, Bill, Debt, Investment } from '../schema'

export interface StyleCharge {
  crewId: Id
  styleId: Id
  base: number
  heads: number
  cents: number
  servantsMissing: number
}

export interface Renewal {
  crewId: Id
  license: License
  /** Why it will lapse whatever the fund holds. */
  bar: RenewalBar | null
}

/** The fund that each crew uses today. */
export type FundIds = ReadonlyMap<Id, Id>

export type Setting = Pick<State, 'crews' | 'debts' | 'upkeepChanges'> & { fundIds: FundIds }

/** Funds whose upkeep is worked out together, because one pays another or a month is reopened. Most stand alone. */
export interface Circle {
  month: number
  /** Payers before their payees. */
  funds: Books[]
  /** The arrears of crews that are not billed today, which a reopened month may still pay on. */
  idle: Pick<Books, 'crewIds' | 'arrears'>
  /** From this month on, in order. */
  reopenings: readonly Reopening[]
  setting: Setting
}

/** All that upkeep needs to know about one fund in one month. */
export interface Books {
  fundId: Id
  month: number
  balance: number
  /** The net of entries already made in later months. */
  ahead: ReadonlyMap<number, number>
  /** The crews that are billed to it. */
  crewIds: Id[]
  bills: { bill: Bill; heads: number }[]
  investments: Investment[]
  debts: Debt[]
  /** Oldest first. */
  arrears: Arrear[]
  renewals: Renewal[]
  styles: StyleCharge[]
  circle: Circle
}
