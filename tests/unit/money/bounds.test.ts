import { expect, test } from 'vitest'
import { archiveCrew } from '@shared/crews/commands/crews'
import { setMemberState } from '@shared/crews/commands/members'
import { endEncounter, startEncounter } from '@shared/encounter/commands/encounter'
import { addBill } from '@shared/money/commands/bills'
import { borrow } from '@shared/money/commands/debts'
import { LIMITS } from '@shared/core/limits'
import { booksOf } from '@shared/money/upkeep/books'
import { worthOf } from '@shared/money/upkeep/worth'
import { MoneyCampaign, workedExample } from '../../support/money'

test('a license that an archived crew paid for lapses only if its holder serves on', () => {
  const table = new MoneyCampaign()
  const [scouts, owls] = [table.addCrew('Scouts', [{}], table.addCrew('Kites')), table.addCrew('Owls', [{}])]
  const licenses = [scouts, owls].map((crewId) => table.addLicense(crewId))
  for (const crewId of [scouts, owls]) table.run(archiveCrew, { crewId, archived: true })
  table.close()
  expect(licenses.map((license) => license().lapsed)).toEqual([true, false])
})

test('no command makes more ledger months than a file can hold', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites')
  const months = Array.from({ length: LIMITS.records }, (_, month) => ({ month, income: 0, expense: 0 }))
  table.whole = { ...table.whole, funds: new Map([['full', { id: 'full', balance: 0, months }]]) }
  expect(() => table.deposit(crewId, 1)).toThrow('200,000 records of one kind at most')
})

test('a line that is too large to post is named, and can be skipped', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ count: 2 }])
  table.run(addBill, { crewId, name: 'Tithes', cents: LIMITS.cents, perHead: true, income: true })
  expect(() => table.close()).toThrow('Tithes, for Kites, grows too large in January 2400.')
  table.adjust('income', { mode: 'skip' })
  expect(table.close()).toBe(1)
})

test.each([1_000_000, 10_000])('a debt that compounds out of bounds at %i ppm is named', (ratePpm) => {
  const table = new MoneyCampaign()
  const debtId = table.run(borrow, { crewId: table.addCrew('Kites'), name: 'Loan', cents: 1, ratePpm })
  table.edit((tx) => void tx.patch('debts', debtId, { balance: Number.MAX_SAFE_INTEGER - 1 }))
  expect(() => table.close()).toThrow('Interest on Loan, for Kites, grows too large')
})

test('an archived crew still holds and owes what it did', () => {
  const { table, crewId } = workedExample()
  table.close({ count: 3 })
  table.run(archiveCrew, { crewId, archived: true })
  table.close()
  expect(worthOf(table.state, [booksOf(table.state, table.crew(crewId))])).toEqual({
    balance: 0,
    invested: 200_000,
    debt: 408_188,
    arrears: 29_000,
  })
})

test('a reopened month does not bill the style of a crew formed since', () => {
  const table = new MoneyCampaign()
  table.close()
  const crewId = table.addCrew('Kites', [{}, {}])
  table.setCrew(crewId, { styleId: 'professional' })
  table.deposit(crewId, 100_000)
  table.reopen()
  table.close({ count: 2 })
  expect([table.balance(crewId), table.crew(crewId).styleLapsed]).toEqual([70_000, false])
})

test('deaths in a running encounter do not make a style cheaper', () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{ count: 10 }, {}])
  table.setCrew(crewId, { styleId: 'tough' })
  table.run(startEncounter, { crewIds: [crewId] })
  table.run(setMemberState, { personIds: [table.roster(crewId)[1]!.id], state: 'dead' })
  expect(table.preview().map(({ due }) => due)).toEqual([54_000])
  table.run(endEncounter, null)
  expect(table.preview().map(({ due }) => due)).toEqual([9000])
})
