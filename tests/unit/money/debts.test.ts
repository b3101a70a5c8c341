import { expect, test } from 'vitest'
import { leaveCrew } from '@shared/crews/commands/members'
import { borrow, excuseMissed, refundDebt, repay } from '@shared/money/commands/debts'
import { addEntry, correctEntry, deleteEntry } from '@shared/money/commands/entries'
import { liableFor, missedOf } from '@shared/money/debts'
import { MoneyCampaign } from '../../support/money'

function indebted(cents = 500_000) {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ name: 'Ada' }, {}])
  const debtId = table.run(borrow, { crewId, name: 'Loan', cents, paymentCents: 38_000, posted: false })
  const leave = () => table.run(leaveCrew, { crewId, personIds: [table.roster(crewId)[0]!.id] })
  const cap = () => liableFor(table.whole, table.debt(debtId)).find(({ former }) => former)?.cents
  return { table, crewId, debtId, leave, cap, missed: () => missedOf(table.debt(debtId)) }
}

test('missed payments add up, until they are made up or excused', () => {
  const { table, crewId, debtId, missed } = indebted()
  table.close({ count: 3 })
  expect(missed()).toBe(114_000)
  table.deposit(crewId, 300_000)
  table.run(repay, { debtId, cents: 38_000 })
  expect(missed()).toBe(76_000)
  table.run(deleteEntry, { fundId: crewId, month: 3, entry: table.entries(crewId, 3)[1]! })
  table.close()
  expect(missed()).toBe(114_000)
  table.adjust('payment', { cents: 50_000 })
  table.close()
  expect(missed()).toBe(102_000)
  table.run(excuseMissed, { debtId })
  expect([missed(), table.debt(debtId).balance]).toEqual([0, 412_000])
})

test('a correction that overpays a debt shows the surplus, which can be refunded', () => {
  const { table, crewId, debtId } = indebted(100_000)
  table.close()
  table.deposit(crewId, 100_000)
  table.run(repay, { debtId, cents: 100_000 })
  table.replay(1, () => table.deposit(crewId, 38_000))
  expect([table.debt(debtId).balance, table.balance(crewId)]).toEqual([-38_000, 0])
  table.run(refundDebt, { debtId })
  expect([table.debt(debtId).balance, table.balance(crewId)]).toEqual([0, 38_000])
})

test('so does a larger payment typed into a closed month, with nothing reopened', () => {
  const { table, crewId, debtId } = indebted(76_000)
  table.deposit(crewId, 100_000)
  table.close({ count: 2 })
  const entry = table.entries(crewId, 0)[1]!
  table.run(correctEntry, { fundId: crewId, month: 0, entry, fields: { cents: -40_000 } })
  expect([table.debt(debtId).balance, table.balance(crewId)]).toEqual([-2000, 22_000])
  table.replay(2)
  expect([table.debt(debtId).balance, table.balance(crewId)]).toEqual([0, 24_000])
})

test('a leaver’s cap follows corrections to the time before they left, and no others', () => {
  const { table, crewId, debtId, leave, cap } = indebted()
  table.close()
  table.deposit(crewId, 300_000)
  table.run(repay, { debtId, cents: 100_000 })
  leave()
  table.run(repay, { debtId, cents: 1000 })
  const [, before, after] = table.entries(crewId, 1)
  table.run(correctEntry, { fundId: crewId, month: 1, entry: before!, fields: { cents: -20_000 } })
  table.run(deleteEntry, { fundId: crewId, month: 1, entry: after! })
  expect(cap()).toBe(480_000)
  table.run(addEntry, { crewId, month: 0, cents: 38_000 })
  table.replay(1)
  expect(table.debt(debtId).leavers.map(({ cents }) => cents)).toEqual([442_000])
})
