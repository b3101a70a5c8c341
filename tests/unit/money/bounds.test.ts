import { expect, test } from 'vitest'
import { archiveCrew } from '@shared/commands/crews/crews'
import { LIMITS } from '@shared/limits'
import { MoneyTable } from '../../support/money'

test('a license that an archived crew paid for lapses only if its holder serves on', () => {
  const table = new MoneyTable()
  const [scouts, owls] = [table.addCrew('Scouts', [{}], table.addCrew('Kites')), table.addCrew('Owls', [{}])]
  const licenses = [scouts, owls].map((crewId) => table.addLicense(crewId))
  for (const crewId of [scouts, owls]) table.run(archiveCrew, { crewId, archived: true })
  table.close()
  expect(licenses.map((license) => license().lapsed)).toEqual([true, false])
})

test('no command makes more ledger months than a file can hold', () => {
  const table = new MoneyTable()
  const crewId = table.addCrew('Kites')
  const months = Array.from({ length: LIMITS.records }, (_, month) => ({ month, income: 0, expense: 0 }))
  table.whole = { ...table.whole, funds: new Map([['full', { id: 'full', balance: 0, months }]]) }
  expect(() => table.deposit(crewId, 1)).toThrow('200,000 records of one kind at most')
})
