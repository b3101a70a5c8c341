import { type Appearance, appearanceOf, styleById } from '../../appearance/appearance'
import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import { activeCrews, subCrewsOf } from '../../crews/family'
import { byMonth, hasMember, headsOf, rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import type { License } from '../../gear/schema'
import { balanceAfter, fundHolder, fundOf } from '../funds'
import type { Arrear, Bill, DatedAmount, Debt, Investment } from '../schema'

export interface StyleCharge {
  crewId: Id
  styleId: Id
  base: number
  dueIn: (month: number) => Pick<Appearance, 'cents' | 'servantsMissing'>
}

type HeadsIn = (month: number) => number

export interface Renewal {
  crewId: Id
  license: License
  /** Why it will lapse whatever the fund holds. */
  bar: 'noPayer' | 'holderDead' | 'expires' | null
}

/** All that upkeep needs to know about one fund in one month. */
export interface Books {
  fundId: Id
  month: number
  balance: number
  /** The net of entries already made in later months. */
  ahead: DatedAmount[]
  bills: { bill: Bill; headsIn: HeadsIn }[]
  investments: Investment[]
  debts: Debt[]
  arrears: Arrear[]
  renewals: Renewal[]
  styles: StyleCharge[]
}

export function emptyBooks(fundId: Id, month: number, balance: number): Books {
  const lists = { ahead: [], bills: [], investments: [], debts: [], arrears: [], renewals: [], styles: [] }
  return { fundId, month, balance, ...lists }
}

function openFund(state: State, fundId: Id): Books {
  const { month } = state.campaign
  const fund = fundOf(state, fundId)
  const ahead = fund.months
    .filter((each) => each.month > month)
    .map((each) => ({ month: each.month, cents: each.income - each.expense }))
  return { ...emptyBooks(fundId, month, balanceAfter(fund, month)), ahead }
}

/** A license that nobody pays for is listed with its holder's crew, so that the GM sees it lapse. */
function renewalOf(state: State, license: License, crews: readonly Crew[]): Renewal | null {
  if (license.lapsed || license.dueMonth === null) return null
  const { holderId } = license
  // An archived crew pays for nothing. Its licenses rest with it, unless the holder serves on elsewhere.
  const resting = state.crews.get(license.payerId ?? '')?.archived
  const payerId = resting ? null : license.payerId
  const lists = (crew: Crew): boolean =>
    resting ? hasMember(crew, holderId) : crew.members.some((each) => each.personId === holderId)
  const crewId = payerId ?? crews.find(lists)?.id
  if (crewId && !license.renews) return { crewId, license, bar: 'expires' }
  const dead = state.people.get(holderId)?.state === 'dead'
  return crewId
    ? { crewId, license, bar: dead ? 'holderDead' : payerId || license.feeCents === 0 ? null : 'noPayer' }
    : null
}

/** The books of every fund that an active crew uses, for the open month, in the order of the crews. */
export function openBooks(state: State, crews: readonly Crew[] = activeCrews(state)): Books[] {
  const funds = new Map<Id, Books>()
  const byCrew = new Map<Id, { books: Books; headsIn: HeadsIn }>()
  for (const crew of crews) {
    const fundId = fundHolder(state, crew).id
    const books = funds.get(fundId) ?? openFund(state, fundId)
    funds.set(fundId, books)
    byCrew.set(crew.id, { books, headsIn: byMonth(crew, (then) => headsOf(rosterOf(state, then))) })
    if (crew.styleId === null || crew.styleLapsed) continue
    const { id: styleId, cents: base } = styleById(state.campaign.rules, crew.styleId)
    const dueIn = byMonth(crew, (then) => appearanceOf(state, then))
    books.styles.push({ crewId: crew.id, styleId, base, dueIn })
  }

  for (const bill of byAge(state.bills.values())) {
    const owner = byCrew.get(bill.crewId)
    owner?.books.bills.push({ bill, headsIn: owner.headsIn })
  }
  for (const each of byAge(state.investments.values())) byCrew.get(each.crewId)?.books.investments.push(each)
  for (const each of byAge(state.debts.values())) byCrew.get(each.crewId)?.books.debts.push(each)
  for (const each of byAge(state.arrears.values()).sort((a, b) => a.month - b.month))
    byCrew.get(each.crewId)?.books.arrears.push(each)
  for (const license of byAge(state.licenses.values())) {
    const renewal = renewalOf(state, license, crews)
    if (renewal) byCrew.get(renewal.crewId)?.books.renewals.push(renewal)
  }
  return [...funds.values()]
}

/** The crew that holds a fund, then those that draw on it. */
export const crewsOnFund = (state: State, holder: Crew): Crew[] => [
  holder,
  ...subCrewsOf(state, holder).filter((crew) => fundHolder(state, crew) === holder),
]

/** The books of the fund that a crew uses. An archived fund has no upkeep, so nothing falls due in them. */
export function booksOf(state: State, crew: Crew): Books {
  const holder = fundHolder(state, crew)
  const active = crewsOnFund(state, holder).filter((each) => !each.archived)
  return openBooks(state, active)[0] ?? openFund(state, holder.id)
}
