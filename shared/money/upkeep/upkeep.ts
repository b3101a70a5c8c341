import type { Id } from '../../core/fields'
import { groupBy } from '../../core/lists'
import type { Charge, Reopening } from '../closingSchema'
import { closingId } from '../funds'
import { meetCharges } from './billing'
import type { Books, Circle } from './types'
import { carryForward } from './carry'
import { arrearCharge, chargesOf } from './charges'
import { bareCharge, lineWith, type UpkeepLine } from './lines'
import { arrearsAfter, booksAfter } from './nextMonth'
import { replayFund } from './replay'

export interface Upkeep {
  books: Books
  lines: UpkeepLine[]
  closing: number
  /** The books as the next month opens. */
  next: Books
}

/** Works out a fund's own lines from its opening balance. */
type Biller = (books: Books, opening: number) => UpkeepLine[]

function* arrearCharges({ arrears, circle }: Books): Generator<Charge> {
  for (const arrear of arrears) yield arrearCharge(arrear, circle.setting.fundIds)
}

function billerFor({ month, funds, idle, setting }: Circle, reopening: Reopening | undefined): Biller {
  const adjustments = setting.upkeepChanges.get(closingId(month))?.adjustments ?? {}
  if (!reopening)
    return (books, opening) => meetCharges(opening, chargesOf(books), arrearCharges(books), adjustments)

  const billed = new Map(reopening.funds.map((fund) => [fund.fundId, fund]))
  const arrears = groupBy(
    [idle, ...funds].flatMap((books) => books.arrears),
    (arrear) => arrear.crewId,
  )
  return ({ fundId }, opening) => {
    const fund = billed.get(fundId)
    const owed = fund?.crewIds.flatMap((crewId) => arrears.get(crewId) ?? []) ?? []
    return fund ? replayFund(fund, opening, owed, setting.fundIds, adjustments) : []
  }
}

/** What a line pays into another fund, beside what it paid into that one when its month was last closed. */
function receiptsOf(line: UpkeepLine): { fundId: Id; charge: Charge }[] {
  const { payee, billed, paidTo = payee?.fundId } = line
  return [...new Set([payee?.fundId, paidTo])].flatMap((fundId) => {
    const standard = fundId === payee?.fundId ? line.paid : 0
    const paid = fundId === paidTo ? (billed?.paid ?? 0) : 0
    if (!fundId || standard + paid === 0) return []
    const was = paid > 0 && { billed: { due: paid, paid, outcome: 'paid' as const } }
    return { fundId, charge: { ...bareCharge(line), kind: 'receipt', standard, ...was } }
  })
}

/** A payee receives before its own upkeep. Where crews pay one another in a ring, one of them receives after. */
function billInTurn(funds: readonly Books[], bill: Biller): Map<Id, UpkeepLine[]> {
  const opening = new Map(funds.map(({ fundId, balance }) => [fundId, balance]))
  const lines = new Map(funds.map(({ fundId }): [Id, UpkeepLine[]] => [fundId, []]))
  const balanceOf = (fundId: Id): number => lines.get(fundId)?.at(-1)?.balance ?? opening.get(fundId) ?? 0
  for (const books of funds) {
    const own = bill(books, balanceOf(books.fundId))
    lines.set(books.fundId, lines.get(books.fundId)?.concat(own) ?? own)
    for (const { fundId, charge } of own.filter((line) => line.payee ?? line.paidTo).flatMap(receiptsOf)) {
      const result = { due: charge.standard, paid: charge.standard, outcome: 'paid' } as const
      lines.get(fundId)?.push(lineWith(charge, result, balanceOf(fundId)))
    }
  }
  return lines
}

function inOrderBilled(funds: readonly Books[], reopening: Reopening): Books[] {
  const places = new Map(reopening.funds.map(({ fundId }, place) => [fundId, place]))
  const placeOf = ({ fundId }: Books): number => places.get(fundId) ?? places.size
  return funds.toSorted((a, b) => placeOf(a) - placeOf(b))
}

function settleCircle(circle: Circle): Map<Id, Upkeep> {
  const { month, funds, idle, setting } = circle
  const [reopening, ...later] = circle.reopenings
  const inTurn = reopening ? inOrderBilled(funds, reopening) : funds
  const lines = billInTurn(inTurn, billerFor(circle, reopening))
  // In a reopened month, a crew's lines may stand in a fund that it no longer uses.
  const replayed = reopening && [...lines.values()].flat()

  const next: Circle = {
    ...circle,
    month: month + 1,
    reopenings: carryForward(later, replayed ?? [], month, setting),
  }
  const results = new Map<Id, Upkeep>()
  for (const books of inTurn) {
    const own = lines.get(books.fundId) ?? []
    const closing = own.at(-1)?.balance ?? books.balance
    results.set(books.fundId, {
      books,
      lines: own,
      closing,
      next: booksAfter(books, replayed ?? own, closing, next),
    })
  }
  next.funds = funds.flatMap(({ fundId }) => results.get(fundId)?.next ?? [])
  next.idle = replayed ? { ...idle, arrears: arrearsAfter(idle, replayed, circle) } : idle
  return results
}

const settled = new WeakMap<Circle, Map<Id, Upkeep>>()

/** The upkeep of every fund in a circle by its id, in the order that they are billed. */
export function upkeepOfCircle(circle: Circle): ReadonlyMap<Id, Upkeep> {
  const results = settled.get(circle) ?? settleCircle(circle)
  settled.set(circle, results)
  return results
}

/** One fund's upkeep for one month. The preview, the closing and the forecast all come from here. */
export const upkeep = (books: Books): Upkeep => upkeepOfCircle(books.circle).get(books.fundId) as Upkeep
