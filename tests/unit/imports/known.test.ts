import { expect, it } from 'vitest'
import { wordsFor } from '@shared/campaign/words'
import { commitImport } from '@shared/imports/commands/imports'
import { draftsOf, withoutKnown } from '@shared/imports/commands/known'
import { ledger } from '../../support/reading'
import { TestCampaign } from '../../support/testCampaign'

it('adds only the new months of a ledger whose dates are moved, though every month is alike', () => {
  const table = new TestCampaign()
  const crewId = table.addCrew('Lantern')
  function bring(months: number[], laterMonths: 'shift' | 'keep' = 'shift') {
    const { campaign } = table.state
    const text = ['Month,Amount,Note', ...months.map((month) => `2024-0${month},-10,Rent`)].join('\n')
    const known = draftsOf(table.whole.ledger.values(), wordsFor(table.state))
    const entries = withoutKnown(ledger(text, { laterMonths }, campaign).items, known, campaign.month)
    if (entries.length > 0) table.run(commitImport, { into: { crewId }, members: [], entries, crews: [] })
    return table.state.funds.get(crewId)?.balance
  }
  expect(bring([1, 2, 3])).toBe(-3000)
  expect(bring([1, 2, 3, 4])).toBe(-4000)
  expect(bring([5])).toBe(-5000)
  expect(bring([1, 2, 3, 4, 5])).toBe(-5000)
  expect(bring([1, 2], 'keep')).toBe(-5000)
})

it('knows the entries that version 1.0 moved without noting their months', () => {
  const row = (month: number, note: string) => ({ month, cents: -500, category: 'Dues', note })
  const known = [row(3, 'Rope'), row(4, 'Dock'), row(5, 'Dock')]
  const longer = ['Rope', 'Dock', 'Dock', 'Dock', 'Tar'].map((note, at) => ({
    ...row(5 + at, note),
    fileMonth: 900 + at,
  }))
  expect(withoutKnown(longer, known, 9)).toEqual(longer.slice(3))
  expect(withoutKnown(longer, [row(3, 'Rope')], 9)).toEqual(longer.slice(1))
  expect(withoutKnown(longer, [{ ...row(3, 'Rope'), isPosted: true }], 9)).toEqual(longer)
  expect(withoutKnown(longer, [row(3, 'Tar')], 9)).toEqual(longer)
})
