import { appearanceOf, headsToDress, styleById } from '../../appearance/appearance'
import type { State } from '../../campaign/state'
import type { Id } from '../../core/fields'
import { byAge } from '../../core/lists'
import { activeCrews, subCrewsOf } from '../../crews/family'
import { hasMember, headsOf, rosterOf } from '../../crews/roster'
import type { Crew } from '../../crews/schema'
import type { License } from '../../gear/schema'
import { isResting } from '../bills'
import { balanceAfter, closingId, fundHolder, fundOf } from '../funds'
import { linkFunds } from './circles'
import type { Books, Circle, FundIds, Renewal, Setting, StyleCharge } from './types'

export type { Books }

/** Books with nothing to bill, in a circle of their own. */
function emptyBooks(state: State, fundId: Id, setting: Setting): Books {
  const { month } = state.campaign
  const fund = fundOf(state, fundId)
  const later = fund.months.filter((each) => each.month > month)
  const ahead = new Map(later.map((each) => [each.month, each.income - each.expense]))
  const lists = { crewIds: [], bills: [], investments: [], debts: [], arrears: [], renewals: [], styles: [] }
  const circle: Circle = { month, funds: [], idle: { crewIds: [], arrears: [] }, reopenings: [], setting }
  const books: Books = { fundId, month, balance: balanceAfter(fund, month), ahead, ...lists, circle }
  circle.funds.push(books)
  return books
}

/** A license that nobody pays for is listed with its holder's crew, so that the GM sees it lapse. */
export function renewalOf(state: State, license: License, crews: readonly Crew[]): Renewal | null {
  if (license.lapsed || license.dueMonth === null) return null
  const { holderId } = license
  // A crew that is not billed pays for nothing. Its licenses rest with it, unless the holder serves on elsewhere.
  const payer = state.crews.get(license.payerId ?? '')
  const resting = payer !== undefined && !isBilled(payer)
  const payerId = resting ? null : license.payerId
  const lists = (crew: Crew): boolean =>
    resting ? hasMember(crew, holderId) : crew.members.some((each) => each.personId === holderId)
  const crewId = payerId ?? crews.find(lists)?.id
  if (!crewId) return null
  if (!license.renews) return { crewId, license, bar: 'expires' }
  const dead = state.people.get(holderId)?.state === 'dead'
  return { crewId, license, bar: dead ? 'holderDead' : payerId || license.feeCents === 0 ? null : 'noPayer' }
}

function stylesOf(state: State, crew: Crew): StyleCharge[] {
  if (crew.styleId === null || crew.styleLapsed) return []
  const { id: styleId, cents: base } = styleById(state.campaign.rules, crew.styleId)
  const { cents, servantsMissing } = appearanceOf(state, crew)
  return [{ crewId: crew.id, styleId, base, heads: headsToDress(state, crew), cents, servantsMissing }]
}

export const isBilled = (crew: Crew): boolean => !crew.archived && crew.keepsBooks

export const fundIdsOf = (state: State): FundIds =>
  new Map([...state.crews.values()].map((crew) => [crew.id, fundHolder(state, crew).id]))

/** By fund id. Beside those of `crews` come the funds that only receive, or that only a reopened month bills. */
export function allBooks(state: State, crews: readonly Crew[] = activeCrews(state)): Map<Id, Books> {
  const { debts, upkeepChanges } = state
  const setting = { crews: state.crews, debts, upkeepChanges, fundIds: fundIdsOf(state) }
  const funds = new Map<Id, Books>()
  function open(fundId: Id): Books {
    const books = funds.get(fundId) ?? emptyBooks(state, fundId, setting)
    funds.set(fundId, books)
    return books
  }

  const billed = crews.filter(isBilled)
  const byCrew = new Map<Id, Books>()
  const heads = new Map<Id, number>()
  for (const crew of billed) {
    const books = open(fundHolder(state, crew).id)
    books.crewIds.push(crew.id)
    books.styles.push(...stylesOf(state, crew))
    byCrew.set(crew.id, books)
    heads.set(crew.id, headsOf(rosterOf(state, crew)))
  }
  for (const bill of byAge(state.bills.values()))
    if (!isResting(state, bill))
      byCrew.get(bill.crewId)?.bills.push({ bill, heads: heads.get(bill.crewId) ?? 0 })
  for (const each of byAge(state.investments.values())) byCrew.get(each.crewId)?.investments.push(each)
  for (const each of byAge(state.debts.values())) byCrew.get(each.crewId)?.debts.push(each)
  for (const license of byAge(state.licenses.values())) {
    const renewal = renewalOf(state, license, billed)
    if (renewal) byCrew.get(renewal.crewId)?.renewals.push(renewal)
  }
  const idle: Circle['idle'] = {
    crewIds: [...state.crews.keys()].filter((id) => !byCrew.has(id)),
    arrears: [],
  }
  for (const each of byAge(state.arrears.values()).sort((a, b) => a.month - b.month))
    (byCrew.get(each.crewId) ?? idle).arrears.push(each)

  linkFunds(state, funds, idle, open)
  return funds
}

/** The books that the open month bills, in the order of the crews. */
export function openBooks(state: State): Books[] {
  const reopened = state.reopenings.get(closingId(state.campaign.month))?.funds ?? []
  const replayed = new Set(reopened.filter(({ lines }) => lines.length > 0).map(({ fundId }) => fundId))
  return [...allBooks(state).values()].filter(
    ({ fundId, crewIds }) => crewIds.length > 0 || (replayed.has(fundId) && state.crews.has(fundId)),
  )
}

/** The crew that holds a fund, then those that draw on it. */
export const crewsOnFund = (state: State, holder: Crew): Crew[] => [
  holder,
  ...subCrewsOf(state, holder).filter((crew) => fundHolder(state, crew) === holder),
]

/** The books of the fund that a crew uses. Nothing falls due in them if it is archived or keeps no books. */
export function booksOf(state: State, crew: Crew): Books {
  const holder = fundHolder(state, crew)
  const anyLinks =
    state.reopenings.size > 0 ||
    [...state.bills.values(), ...state.arrears.values()].some((each) => each.payeeId)
  const books = allBooks(state, anyLinks ? activeCrews(state) : crewsOnFund(state, holder)).get(holder.id)
  return books ?? emptyBooks(state, holder.id, { ...state, fundIds: fundIdsOf(state) })
}
