import fc from 'fast-check'
import { expect, test } from 'vitest'
import { borrow, repay } from '@shared/money/commands/debts'
import { payShares, transfer } from '@shared/money/commands/entries'
import { invest, investMore, withdraw } from '@shared/money/commands/investments'
import { sum } from '@shared/core/lists'
import { balanceAfter, fundOf } from '@shared/money/funds'
import { openBooks } from '@shared/money/upkeep/books'
import { forecast } from '@shared/money/upkeep/forecast'
import { stands } from '@shared/money/upkeep/lines'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { MoneyCampaign } from '../../support/money'
import type { Picker } from '../../support/moves/define'
import { moves } from '../../support/moves/money'
import { play } from '../../support/play'

/** Three crews on two funds, after a random run of money commands. */
function randomCampaign(seed: number) {
  const table = new MoneyCampaign(seed)
  const parentId = table.addCrew('Kites', [{}, { count: 3 }])
  const crews = [parentId, table.addCrew('Scouts', [{ count: 2 }], parentId), table.addCrew('Owls', [{}, {}])]
  for (const crewId of crews) {
    table.setCrew(crewId, { styleId: table.chance.die(2) === 1 ? 'tough' : 'professional' })
    table.addLicense(crewId, { dueMonth: table.chance.die(12) })
  }
  play(table, moves, 50)
  return table
}

const always = (name: string, check: (seed: number, count: number) => void) =>
  test(name, { timeout: 60_000 }, () =>
    fc.assert(fc.property(fc.nat(), fc.integer({ min: 1, max: 12 }), check), { seed: 7, numRuns: 30 }),
  )

const allEntries = ({ whole }: MoneyCampaign) => [...whole.ledger.values()].flatMap((page) => page.entries)
const cash = ({ whole }: MoneyCampaign) => sum(whole.funds.values(), (fund) => fund.balance)
const owed = ({ whole }: MoneyCampaign) => sum(whole.debts.values(), (debt) => debt.balance)
const invested = ({ whole }: MoneyCampaign) => sum(whole.investments.values(), (each) => each.principal)

always('every balance is the sum of its entries', (seed) => {
  const table = randomCampaign(seed)
  for (const { id } of table.whole.crews.values()) {
    const pages = [...table.whole.ledger.values()].filter((page) => page.fundId === id)
    expect(fundOf(table.whole, id).balance).toBe(
      sum(
        pages.flatMap((page) => page.entries),
        (entry) => entry.cents,
      ),
    )
  }
})

always('moving money between funds, debts, investments and members conserves it', (seed) => {
  const table = randomCampaign(seed)
  const shared = () => sum(allEntries(table), (entry) => (entry.origin?.kind === 'share' ? -entry.cents : 0))
  const worth = () => cash(table) + invested(table) - owed(table) + shared()
  const before = worth()
  const moving: unknown[] = [transfer, payShares, invest, investMore, withdraw, borrow, repay]
  const posting = moves
    .filter((move) => moving.includes(move.command))
    .map((move) => ({
      ...move,
      input: (pick: Picker) => ({ ...(move.input(pick) as object), posted: true }),
    }))
  play(table, posting, 25)
  expect(worth()).toBe(before)
})

always('upkeep conserves money: each charge is paid, owed or lapses, and only force overdraws', (seed) => {
  const table = randomCampaign(seed)
  if (table.whole.reopenings.size > 0) table.close({ count: table.whole.reopenings.size })
  const results = openBooks(table.whole).map((books) => upkeep(books))
  const signs = {
    receipt: 1,
    income: 1,
    dividend: 1,
    interest: -1,
    expense: -1,
    license: -1,
    style: -1,
    payment: 0,
    arrears: 0,
  }
  const gain = sum(table.preview(), (line) => (stands(line.outcome) ? signs[line.kind] * line.due : 0))
  const worth = () => cash(table) - owed(table) - table.arrears()
  const before = worth()
  table.close()
  expect(worth()).toBe(before + gain)
  for (const { books, lines, closing } of results)
    if (!lines.some(({ outcome }) => outcome === 'forced'))
      expect(closing).toBeGreaterThanOrEqual(Math.min(0, books.balance))
})

always('closing several months at once equals closing them singly', (seed, count) => {
  const [atOnce, singly] = [randomCampaign(seed), randomCampaign(seed)]
  atOnce.close({ count })
  for (let month = 0; month < count; month++) singly.close()
  expect(atOnce.facts).toEqual(singly.facts)
})

always('the forecast is what then happens', (seed, count) => {
  const table = randomCampaign(seed)
  const forecasts = openBooks(table.whole).map((books) => [...forecast(books, count)])
  for (let passed = 0; passed < count; passed++) {
    const foretold = forecasts.map((months) => months[passed]!)
    expect(table.preview()).toEqual(foretold.flatMap((result) => result.lines))
    table.close()
    for (const { books, closing } of foretold)
      expect(balanceAfter(fundOf(table.whole, books.fundId), books.month)).toBe(closing)
  }
})

always('reopening takes a closing back exactly', (seed) => {
  const table = randomCampaign(seed)
  if (table.whole.reopenings.size > 0) table.close({ count: table.whole.reopenings.size })
  const { facts } = table
  table.close()
  table.reopen()
  expect(table.booksIn(table.facts)).toEqual(table.booksIn(facts))
})
