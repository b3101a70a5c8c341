import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { byAge } from '@shared/core/lists'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { missedOf } from '@shared/money/debts'
import { withPendingChanges } from '@shared/money/upgrade/pendingChanges'
import { format1Profile } from '../../profile/fixture'
import { MoneyCampaign } from '../../support/money'

const bytes = readFileSync(new URL('../../fixtures/format-1.crewbook', import.meta.url))

function upgraded(edit: (file: any) => unknown = () => {}) {
  const file = JSON.parse(bytes.toString())
  edit(file)
  const table = new MoneyCampaign()
  const { newId } = table.chance
  table.chance.newId = () => `z${newId()}`
  table.whole = readCampaignFile(new TextEncoder().encode(JSON.stringify(file)))
  return table
}

test('closings are rebuilt, so that closing them again changes nothing', () => {
  for (const [name, file] of format1Profile().backups) {
    const table = new MoneyCampaign()
    table.whole = readCampaignFile(file)
    const { facts, month } = table
    if (month > 0) table.replay(month, () => expect(table.differences(), name).toEqual([]))
    expect(table.facts, name).toEqual(facts)
  }
})

test('after random play, only the funds that were corrected after a closing come out otherwise', () => {
  const table = upgraded()
  const { ledger, closings } = table.whole
  let differing: string[] = []
  table.replay(
    closings.size,
    () => (differing = [...new Set(table.differences().map(({ fundId }) => fundId))]),
  )
  // In each of these two, an entry was dated or moved past a month that had closed with a shortfall.
  expect([closings.size, differing]).toEqual([16, ['100000cn', '0000003']])
  // An entry that was dated back into a closed month now stands before that month's upkeep.
  const others = (pages: typeof ledger) =>
    new Map(
      [...pages]
        .filter(([, page]) => !differing.includes(page.fundId))
        .map(([id, page]) => [id, byAge(page.entries)]),
    )
  expect(others(table.whole.ledger)).toEqual(others(ledger))
})

test('missed payments that followed one another are added up', () => {
  const table = upgraded(({ debts: [debt], closings }) => {
    Object.assign(debt, { balance: 500_000, missed: { month: 15, cents: 38_000 } })
    for (const closing of closings) {
      const missedBefore = closing.month > 13 ? { month: closing.month - 1, cents: 38_000 } : null
      closing.debts = [{ debtId: debt.id, interest: 0, missedBefore }]
    }
  })
  expect(missedOf([...table.whole.debts.values()][0]!)).toBe(114_000)
})

test('a month that was left reopened does not bill arrears that were settled since', () => {
  let key = ''
  const table = upgraded(({ bills, campaign }) => {
    const bill = bills.find((each: any) => !each.income && !each.perHead)
    Object.assign(bill, { cents: 25_000, settled: [{ month: campaign.month, cents: 10_000 }] })
    key = `expense/${bill.crewId}/${bill.id}/`
  })
  expect(table.whole.upkeepChanges.get('16')!.adjustments[key]).toEqual({ cents: 15_000 })
})

test('changes to the preview that format 1 kept in localStorage join the campaign', () => {
  const { storage, backups } = format1Profile()
  const pending = JSON.parse(storage.local['draft upkeep']!)
  const campaigns = backups.map(([, file]) => readCampaignFile(file))
  const table = new MoneyCampaign()
  table.whole = campaigns.findLast(({ campaign }) => `${campaign.id} ${campaign.month}` in pending)!
  const skipped = () => table.preview().filter((line) => line.outcome === 'skipped')
  expect(skipped()).toEqual([])
  table.whole = withPendingChanges(table.whole, pending)
  expect(skipped()).toHaveLength(1)
})

test('pending changes of another campaign, of a closed month or of no known shape are left out', () => {
  const { whole } = upgraded()
  const skip = { 'expense/a/b/': { mode: 'skip' } }
  const pending = {
    'other 16': skip,
    [`${whole.campaign.id} 3`]: skip,
    [`${whole.campaign.id} 16`]: { x: 1 },
  }
  for (const stored of [pending, null, 'text']) expect(withPendingChanges(whole, stored)).toEqual(whole)
})
