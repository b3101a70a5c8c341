import { expect, test } from 'vitest'
import { duplicateCrew } from '@shared/crews/commands/crews'
import { joinCrew, leaveCrew } from '@shared/crews/commands/members'
import { editBill } from '@shared/money/commands/bills'
import { editDebt, releaseFromDebt, repay } from '@shared/money/commands/debts'
import { addEntry, correctEntry, deleteEntry, payShares, transfer } from '@shared/money/commands/entries'
import { investMore, withdraw } from '@shared/money/commands/investments'
import { checkIntegrity } from '@shared/campaign/integrity'
import { ENTRY_ORIGINS } from '@shared/money/kinds'
import { liableFor } from '@shared/money/debts'
import { balanceAfter, fundOf } from '@shared/money/funds'
import { debtSchedule } from '@shared/money/upkeep/forecast'
import { entryText, originText } from '@shared/money/text/entries'
import { workedExample } from '../../support/money'

test('later balances follow a correction in an old month', () => {
  const { table, crewId } = workedExample()
  table.close({ count: 2 })
  const entry = table.entries(crewId, 0)[0]!
  table.run(correctEntry, { fundId: crewId, month: 0, entry, fields: { cents: 150_000 } })
  expect([0, 1].map((month) => balanceAfter(fundOf(table.whole, crewId), month))).toEqual([87_000, 54_000])
})

test('both halves of a transfer are corrected and deleted together', () => {
  const { table, crewId } = workedExample()
  const toId = table.addCrew('Owls')
  table.run(transfer, { fromId: crewId, toId, cents: 30_000, note: 'Rent' })
  const place = { fundId: toId, month: 0, entry: table.entries(toId, 0)[0]! }
  expect(entryText(place.entry, table.words)).toBe('Transfer from Kites · Rent')
  table.run(correctEntry, { ...place, fields: { cents: 10_000 } })
  expect([crewId, toId].map(table.balance)).toEqual([90_000, 10_000])
  table.run(deleteEntry, place)
  expect([crewId, toId].map(table.balance)).toEqual([100_000, 0])
})

test('shares are equal by head, and the odd cents stay', () => {
  const { table, crewId } = workedExample()
  table.run(payShares, { crewId, cents: 10_003 })
  expect(
    table
      .entries(crewId, 0)
      .slice(1)
      .map((entry) => entry.cents),
  ).toEqual([-2500, -2500, -5000])
})

test('a refusal names its cause and changes nothing', () => {
  const { table, crewId, debtId, investmentId, lodgingId } = workedExample()
  const toId = table.addCrew('Scouts', [], crewId)
  const { whole } = table
  expect(() => table.run(transfer, { fromId: crewId, toId, cents: 1 })).toThrow('same fund')
  expect(() => table.run(repay, { debtId, cents: 100_001 })).toThrow('$1,000.00 in the fund of Kites')
  expect(() => table.run(withdraw, { investmentId, cents: 200_001 })).toThrow('$2,000.00 that is invested')
  expect(() => table.run(investMore, { investmentId, cents: -5 })).toThrow('more than zero')
  expect(() => table.run(addEntry, { crewId, cents: 1, month: 1 })).toThrow('has not begun')
  expect(() => table.run(editBill, { billId: lodgingId, fields: { lastMonth: -1 } })).toThrow(
    'before the first',
  )
  expect(table.whole).toBe(whole)
})

test('someone who leaves stays liable for what was owed that day, until released', () => {
  const { table, crewId, debtId } = workedExample()
  const personIds = [table.roster(crewId)[0]!.id]
  const adaOwes = () =>
    liableFor(table.whole, table.debt(debtId))
      .filter((each) => each.person.name === 'Ada')
      .map((each) => each.cents)
  table.run(leaveCrew, { crewId, personIds })
  table.run(editDebt, { debtId, fields: { balance: 900_000, paymentCents: 200_000 } })
  expect(adaOwes()).toEqual([500_000])
  table.close()
  expect(table.said).toContain(
    'Kites missed the January 2400 payment on Ship loan by $480.00. Liable: Bo, Hands and Ada.',
  )
  table.run(joinCrew, { crewId, personIds })
  expect(adaOwes()).toEqual([766_000])
  table.run(leaveCrew, { crewId, personIds })
  table.run(editDebt, { debtId, fields: { balance: 100 } })
  expect(adaOwes()).toEqual([100])
  table.run(releaseFromDebt, { debtId, personId: personIds[0]! })
  expect(adaOwes()).toEqual([])
})

test('a schedule runs until the debt is paid', () => {
  const { table, debtId } = workedExample()
  const schedule = debtSchedule(table.debt(debtId), 0)
  expect(schedule.slice(0, 4).map((each) => each.owed)).toEqual([470_000, 439_400, 408_188, 376_352])
  expect(schedule.at(-1)).toMatchObject({ month: 14, owed: 0 })
})

test('a copy of a crew has bills of its own, and no money', () => {
  const { table, crewId, lodgingId } = workedExample()
  const copyId = table.run(duplicateCrew, { crewId })
  const copy = [...table.whole.bills.values()].find(
    (bill) => bill.crewId === copyId && bill.name === 'Lodging',
  )!
  table.run(editBill, { billId: copy.id, fields: { cents: 1 } })
  expect([table.whole.bills.get(lodgingId)!.cents, table.balance(copyId)]).toEqual([25_000, 0])
})

test('a summary that disagrees with its entries is refused', () => {
  const { table, crewId } = workedExample()
  const funds = new Map([[crewId, { ...fundOf(table.whole, crewId), balance: 1 }]])
  expect(() => checkIntegrity({ ...table.whole, funds })).toThrow('not the sum of its entries')
})

test.each(ENTRY_ORIGINS)('an entry from “%s” reads well with and without names', (kind) => {
  const { table, crewId, debtId } = workedExample()
  expect(originText({ kind }, -1, table.words)).toMatch(/^[A-Z][a-z]+(,? [a-z]+)*$/)
  expect(originText({ kind, subjectId: debtId, partyId: crewId }, -1, table.words)).toMatch(/Ship loan|Kites/)
})
