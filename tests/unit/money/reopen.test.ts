import { expect, test } from 'vitest'
import { deleteCrew, duplicateCrew, setOwnFund } from '@shared/crews/commands/crews'
import { addMember, joinCrew, leaveCrew } from '@shared/crews/commands/members'
import { addBill, deleteBill, payArrears } from '@shared/money/commands/bills'
import { borrow, deleteDebt, repay } from '@shared/money/commands/debts'
import { correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { investMore } from '@shared/money/commands/investments'
import { reopenMonth } from '@shared/money/commands/reopen'
import { buyLook } from '@shared/appearance/commands/appearance'
import { fundOf, pageId } from '@shared/money/funds'
import { openBooks } from '@shared/money/upkeep/books'
import { forecast } from '@shared/money/upkeep/forecast'
import { MoneyCampaign, workedExample } from '../../support/money'

test('reopening restores debts, arrears, licenses, styles and looks, month by month', () => {
  const { table, crewId } = workedExample()
  table.addLicense(crewId)
  table.setCrew(crewId, { temporaryStyleId: 'party' })
  const earlier = [1, 2, 3, 4, 5].map(() => {
    const { facts } = table
    table.close()
    return facts
  })
  for (const facts of earlier.reverse()) {
    table.reopen()
    expect(table.booksIn(table.facts)).toEqual(table.booksIn(facts))
  }
  expect(table.reopen).toThrow('nothing to reopen')
})

test('a note typed on an upkeep entry comes back with it, or else moves to the journal', () => {
  const { table, crewId } = workedExample()
  table.close()
  const entry = table.whole.ledger.get(pageId(crewId, 0))!.entries.find((entry) => entry.closingId)!
  table.run(correctEntry, { fundId: crewId, month: 0, entry, fields: { note: 'Paid in scrip' } })
  table.replay(1)
  expect(table.entries(crewId, 0)).toContainEqual({ ...entry, note: 'Paid in scrip' })
  table.replay(1, () => table.adjust('income', { mode: 'skip' }))
  expect(table.said).toContain('Paid in scrip')
})

test('only the last closed month reopens', () => {
  const { table } = workedExample()
  table.close({ count: 2 })
  expect(() => table.run(reopenMonth, { month: 0 })).toThrow('Only the last closed month')
})

test('what was entered since is kept, and does not reach back into the reopened month', () => {
  const { table, crewId, debtId, investmentId } = workedExample()
  table.close()
  table.deposit(crewId, 900_000)
  table.run(repay, { debtId, cents: 470_000 })
  table.run(investMore, { investmentId, cents: 100_000 })
  table.run(borrow, { crewId, name: 'New loan', cents: 50_000, ratePpm: 50_000, paymentCents: 1000 })
  const { funds, debts } = table.whole
  table.reopen()
  expect(table.entries(crewId, 1)).toHaveLength(4)
  table.close()
  expect([table.whole.funds, table.whole.debts]).toEqual([funds, debts])
})

test('arrears paid since are not billed again', () => {
  const { table, crewId, lodgingId } = workedExample()
  table.close({ count: 3 })
  table.deposit(crewId, 25_000)
  const { id } = [...table.whole.arrears.values()].find((each) => each.billId === lodgingId)!
  table.run(payArrears, { arrearId: id, cents: 25_000 })
  table.reopen()
  table.close()
  expect([table.balance(crewId), table.arrears()]).toEqual([0, 4000])
})

test('a payment corrected since goes back as corrected', () => {
  const { table, crewId, debtId } = workedExample()
  table.close()
  const entry = table.entries(crewId, 0).find((each) => each.origin?.kind === 'debtPayment')!
  table.run(correctEntry, { fundId: crewId, month: 0, entry, fields: { cents: -10_000 } })
  expect(table.debt(debtId).balance).toBe(500_000)
  table.reopen()
  expect([table.balance(crewId), table.debt(debtId).balance]).toEqual([100_000, 500_000])
})

test('what was deleted or changed since stays so', () => {
  const { table, crewId, debtId, lodgingId } = workedExample()
  table.close({ count: 4 })
  table.run(deleteDebt, { debtId })
  table.run(deleteBill, { billId: lodgingId })
  table.reopen()
  expect([table.whole.debts.size, table.whole.bills.size, table.arrears()]).toEqual([0, 2, 29_000])
  table.run(deleteCrew, { crewId })
  table.reopen()
  table.reopen()
  expect([table.month, table.whole.ledger.size, table.arrears()]).toEqual([1, 0, 0])
})

test('a look bought since lasts until its own month closes', () => {
  const { table, crewId } = workedExample()
  table.close()
  table.run(buyLook, { crewId, styleId: 'tough', visitedClothier: true })
  table.reopen()
  table.close()
  expect(table.crew(crewId).temporaryStyleId).toBe('tough')
  table.close()
  expect(table.crew(crewId).temporaryStyleId).toBeNull()
})

test('a fund given up since is not billed twice, and keeps nothing from a correction', () => {
  const table = new MoneyCampaign()
  const parentId = table.addCrew('Kites')
  const crewId = table.addCrew('Scouts', [], parentId)
  const balances = () => [parentId, crewId].map((id) => fundOf(table.whole, id).balance)
  table.run(setOwnFund, { crewId, ownFund: true })
  table.deposit(crewId, 1000)
  table.run(addBill, { crewId, name: 'Food', cents: 300 })
  table.close()
  table.run(setOwnFund, { crewId, ownFund: false })
  table.reopen()
  table.close()
  expect([...balances(), table.arrears()]).toEqual([700, 0, 0])
  table.run(correctEntry, {
    fundId: crewId,
    month: 0,
    entry: table.entries(crewId, 0)[0]!,
    fields: { cents: 1200 },
  })
  expect(balances()).toEqual([900, 0])
})

test('a repayment that is moved and then deleted leaves the interest as it was', () => {
  const { table, crewId, debtId } = workedExample()
  table.close()
  table.run(repay, { debtId, cents: 30_000 })
  const entry = table.entries(crewId, 1)[0]!
  table.run(correctEntry, { fundId: crewId, month: 1, entry, fields: {}, toMonth: 0 })
  table.run(deleteEntry, { fundId: crewId, month: 0, entry })
  table.reopen()
  table.close()
  expect(table.debt(debtId).balance).toBe(470_000)
})

test.each([0, 1, 2])(
  'arrears are owed again when their payment is deleted, after %i of reopening and closing',
  (steps) => {
    const { table, crewId, lodgingId } = workedExample()
    table.close({ count: 3 })
    table.deposit(crewId, 25_000)
    const { id } = [...table.whole.arrears.values()].find((each) => each.billId === lodgingId)!
    table.run(payArrears, { arrearId: id, cents: 25_000 })
    for (const step of [table.reopen, table.close].slice(0, steps)) step()
    table.run(deleteEntry, { fundId: crewId, month: 3, entry: table.entries(crewId, 3)[1]! })
    if (steps === 1) table.close()
    expect([table.balance(crewId), table.arrears()]).toEqual([25_000, 29_000])
    table.reopen()
    table.close()
    expect([table.balance(crewId), table.arrears()]).toEqual([25_000, 29_000])
  },
)

test('arrears that upkeep paid follow a correction, and go back as corrected', () => {
  const { table, crewId } = workedExample()
  table.close({ count: 4 })
  const entry = table.entries(crewId, 3).find((each) => each.origin?.kind === 'arrears')!
  const correct = (cents: number) =>
    table.run(correctEntry, { fundId: crewId, month: 3, entry, fields: { cents } })
  expect(() => correct(-4001)).toThrow('more than was owed')
  correct(-1000)
  expect([table.balance(crewId), table.arrears()]).toEqual([3000, 65_000])
  table.reopen()
  expect([table.balance(crewId), table.arrears()]).toEqual([0, 29_000])
})

test('a reopened month bills those who served in it, and the next those who serve now', () => {
  const { table, crewId } = workedExample()
  table.deposit(crewId, 900_000)
  table.close()
  const billed = () => table.entries(crewId, 0).map((entry) => entry.cents)
  const before = billed()
  const [ada, bo] = table.roster(crewId).map(({ id }) => ({ crewId, personIds: [id] }))
  table.run(addMember, { crewId, fields: { name: 'Hired since', count: 20 } })
  for (const leaver of [ada!, bo!]) table.run(leaveCrew, leaver)
  table.run(joinCrew, bo!)
  const next = table.preview()
  table.reopen()
  expect([...forecast(openBooks(table.whole)[0]!, 2)][1]!.lines).toEqual(next)
  table.close()
  expect(billed()).toEqual(before)
})

test('a copy made since has no bills in the reopened month', () => {
  const { table, crewId } = workedExample()
  table.close()
  const copyId = table.run(duplicateCrew, { crewId })
  const lines = () => table.preview().filter((line) => line.crewId === copyId)
  expect(lines()).toHaveLength(4)
  table.reopen()
  expect(lines()).toEqual([])
})
