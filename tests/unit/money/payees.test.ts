import { expect, test } from 'vitest'
import { alertsOf } from '@shared/alerts/alerts'
import { archiveCrew, deleteCrew } from '@shared/crews/commands/crews'
import { activeCrews } from '@shared/crews/family'
import { addBill, editBill, payArrears } from '@shared/money/commands/bills'
import { correctEntry } from '@shared/money/commands/entries'
import { entryText } from '@shared/money/text/entries'
import { cashText } from '@shared/money/text/upkeep'
import { booksOf, openBooks } from '@shared/money/upkeep/books'
import { outlookOf } from '@shared/money/upkeep/forecast'
import { MoneyCampaign, workedExample } from '../../support/money'
import { forPlayers } from '../../support/players'

/** The payee's name sorts first, and it has wages to pay from what it receives. */
function hired(cents: number) {
  const table = new MoneyCampaign()
  const [crewId, payeeId] = [table.addCrew('Kites'), table.addCrew('Axes')]
  table.deposit(crewId, cents)
  table.run(addBill, { crewId, payeeId, name: 'Contract', cents: 3_600_000 })
  table.run(addBill, { crewId: payeeId, name: 'Wages', cents: 1_000_000 })
  return { table, crewId, payeeId, balances: () => [crewId, payeeId].map(table.balance) }
}

test('a payee receives an expense in time for its own upkeep, and a correction reaches both funds', () => {
  const { table, crewId, payeeId, balances } = hired(5_000_000)
  expect(outlookOf(booksOf(table.state, table.crew(payeeId)))).toMatchObject({
    net: 2_600_000,
    monthsOfCash: 5,
  })
  table.close()
  expect([...balances(), table.arrears()]).toEqual([1_400_000, 2_600_000, 0])
  const [paid, entry] = [table.entries(crewId, 0)[1]!, table.entries(payeeId, 0)[0]!]
  expect([paid, entry].map((each) => entryText(each, table.words))).toEqual([
    'Contract, to Axes',
    'Contract, from Kites',
  ])
  table.run(correctEntry, { fundId: payeeId, month: 0, entry, fields: { cents: 3_000_000 } })
  table.replay(1)
  expect(balances()).toEqual([2_000_000, 2_000_000])
})

test('a payee receives only what is paid, and the arrears when they are', () => {
  const { table, crewId, balances } = hired(2_000_000)
  table.close()
  expect([...balances(), table.arrears()]).toEqual([0, 1_000_000, 1_600_000])
  table.deposit(crewId, 1_600_000)
  table.run(payArrears, { arrearId: [...table.whole.arrears.keys()][0]!, cents: 600_000 })
  table.close()
  expect(balances()).toEqual([0, 1_600_000])
})

test('what a deleted crew paid stays paid', () => {
  const { table, crewId, payeeId } = hired(5_000_000)
  table.close()
  table.run(deleteCrew, { crewId })
  table.replay(1)
  expect(table.balance(payeeId)).toBe(2_600_000)
})

test('a crew that keeps no books is not billed, lets nothing lapse and raises no alert', () => {
  const { table, crewId } = workedExample()
  table.addLicense(crewId)
  table.addLicense(crewId, { payerId: null })
  table.setCrew(crewId, { role: 'opposition', keepsBooks: false })
  table.deposit(crewId, -200_000)
  const { funds, debts, licenses, crews } = table.whole
  table.close({ count: 6 })
  expect(table.whole).toMatchObject({ funds, debts, licenses, crews, arrears: new Map() })
  expect(alertsOf(table.state, activeCrews(table.state), openBooks(table.state))).toEqual([])
  expect(openBooks(table.state)).toEqual([])
  table.setCrew(crewId, { keepsBooks: true })
  expect(table.preview()).not.toEqual([])
})

test('an overdrawn fund with no bills does not read “Nothing due”', () => {
  const table = new MoneyCampaign()
  table.deposit(table.addCrew('Kites'), -1)
  expect(cashText(outlookOf(openBooks(table.state)[0]!))).toBe('Overdrawn')
})

test('years of unpaid bills add no lines to the preview or the closing, and are all paid when money comes', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites')
  table.run(addBill, { crewId, name: 'Rent', cents: 100 })
  table.close({ count: 60 })
  expect([table.preview().length, table.whole.closings.get('59')!.funds[0]!.lines.length]).toEqual([13, 1])
  table.deposit(crewId, 6100)
  table.close()
  expect([table.balance(crewId), table.arrears()]).toEqual([0, 0])
})

test('an expense rests while its payee is archived, and closed months stay as they were', () => {
  const { table, crewId, payeeId, balances } = hired(9_000_000)
  table.close()
  table.run(archiveCrew, { crewId: payeeId, archived: true })
  expect(outlookOf(booksOf(table.state, table.crew(crewId))).net).toBe(0)
  table.close()
  table.replay(2)
  expect([...balances(), table.arrears()]).toEqual([5_400_000, 2_600_000, 0])

  const [billId] = table.whole.bills.keys()
  table.run(editBill, { billId: billId!, fields: { name: 'Retainer', payeeId } })
  expect(() => table.run(addBill, { crewId, payeeId, name: 'Bonus', cents: 1 })).toThrow('Axes is archived')

  table.run(archiveCrew, { crewId: payeeId, archived: false })
  table.replay(2)
  table.close()
  expect(balances()).toEqual([1_800_000, 5_200_000])
})

test('the players cannot tell that a Secret payee was archived', () => {
  const { table, payeeId } = hired(9_000_000)
  table.setCrew(payeeId, { visibility: 'secret' })
  const told = forPlayers(table)
  table.run(archiveCrew, { crewId: payeeId, archived: true })
  expect(forPlayers(table)).toEqual(told)
})
