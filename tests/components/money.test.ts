import { expect, test, vi } from 'vitest'
import { addBill, editBill } from '@shared/money/commands/bills'
import { borrow } from '@shared/money/commands/debts'
import { post } from '@shared/money/commands/post'
import { addEntry } from '@shared/money/commands/entries'
import LedgerScreen from '@renderer/features/ledger/LedgerScreen.vue'
import OverviewScreen from '@renderer/features/overview/OverviewScreen.vue'
import UpkeepScreen from '@renderer/features/upkeep/UpkeepScreen.vue'
import { db } from '@renderer/storage/database'
import { MoneyCampaign, workedExample } from '../support/money'
import { mountScreen } from '../support/mount'

test.each(['1.200', '9,999'])('Close month does not act over the refused amount %s', async (text) => {
  const page = await mountScreen(workedExample().table.whole, UpkeepScreen)
  await page.type('Amount: Payment on Ship loan', text)
  await page.click('Close month')
  expect([page.campaign.state.campaign.month, page.alerts().length > 0]).toEqual([0, true])
})

test('Undo takes back a Skip, and nothing earlier', async () => {
  const { table, crewId } = workedExample()
  const page = await mountScreen(table.whole, UpkeepScreen)
  await page.campaign.dispatch(addEntry, { crewId, cents: 500 })
  await page.choose('Handling: Lodging', 'Skip')
  await page.press('Enter')
  expect(page.text()).toContain('Skipped')
  await page.campaign.travel('undo')
  await page.settle()
  expect(page.text()).not.toContain('Skipped')
  expect(page.campaign.state.funds.get(crewId)!.balance).toBe(100_500)
})

test('a reopened month offers today’s figure, and then shows what will differ', async () => {
  const { table, lodgingId } = workedExample()
  table.close()
  table.run(editBill, { billId: lodgingId, fields: { cents: 26_000 } })
  table.reopen()
  const page = await mountScreen(table.whole, UpkeepScreen)
  expect(page.text()).toContain('Nothing will differ')
  await page.click('Take today’s figure for Lodging')
  expect(page.text()).toMatch(/1 line will differ.*\$250\.00 → \$260\.00/)
  expect(page.text()).not.toContain('changed since')
})

test('typing over an expense leaves it an expense, and the other column turns it around', async () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites')
  table.deposit(crewId, -12_000)
  const page = await mountScreen(table.whole, LedgerScreen)
  const balance = () => page.campaign.state.funds.get(crewId)!.balance
  await page.fill('Entry’s expense', '150')
  expect(balance()).toBe(-15_000)
  await page.fill('Entry’s income', '150')
  expect([balance(), page.field('Entry’s expense').value]).toEqual([15_000, ''])
})

test('a missed payment’s alert opens on its own debt', async () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites')
  table.run(borrow, { crewId, name: 'Favor', cents: 900, posted: false })
  table.run(borrow, { crewId, name: 'Loan', cents: 900, paymentCents: 100, posted: false })
  table.close()
  const overview = await mountScreen(table.whole, OverviewScreen)
  await vi.waitFor(() => overview.button(/^Missed/), 10_000)
  const address = overview
    .button(/^Missed \$1\.00 on Loan/)
    .getAttribute('href')!
    .slice(1)
  overview.wrapper.unmount()
  const page = await mountScreen(table.whole, LedgerScreen, { id: crewId }, address)
  expect(page.field('Debt’s name').value).toBe('Loan')
})

test('a recurring expense is given a payee, and Opposition is in no list', async () => {
  const table = new MoneyCampaign()
  const [crewId, payeeId, foeId] = ['Kites', 'Axes', 'Guards'].map((name) => table.addCrew(name))
  table.setCrew(foeId!, { role: 'opposition', keepsBooks: false })
  const billId = table.run(addBill, { crewId: crewId!, name: 'Contract', cents: 100 })
  const page = await mountScreen(table.whole, LedgerScreen, { id: crewId }, '/?tab=Recurring')
  page.field('Crew').focus()
  await page.click('Edit Contract')
  await page.choose('Paid to', 'Axes')
  expect(page.text()).not.toContain('Guards')
  await page.click('Change expense')
  expect(page.campaign.state.bills.get(billId)!.payeeId).toBe(payeeId)
})

test('a narrow window says why an expense is not posted', async () => {
  const table = new MoneyCampaign()
  const [crewId, payeeId] = [table.addCrew('Kites'), table.addCrew('Axes')]
  table.run(addBill, { crewId, name: 'Contract', cents: 100, payeeId })
  table.setCrew(payeeId, { archived: true })
  const page = await mountScreen(table.whole, LedgerScreen, { id: crewId }, '/?tab=Recurring')
  expect(page.text()).not.toContain('Next due')
  expect(page.text()).toContain('Payee archived')
})

test('an entry in a full month stores a small undo step, which undoes and redoes exactly', async () => {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites')
  table.edit((tx) => post(tx, crewId, Array(2000).fill({ cents: 100, category: 'Pay 🚀' })))
  const { campaign } = await mountScreen(table.whole, () => null)
  const stored = () => db.records.where(':id').startsWith('test/ledger/').toArray()
  const pages = [await stored()]
  // The second pair undoes as one step.
  for (const [note, group] of [
    ['🚀', null],
    ['a', 'pair'],
    ['🚁', 'pair'],
  ]) {
    await campaign.dispatch(
      { run: (tx) => void ((tx.group = group!), addEntry.run(tx, { crewId, cents: 100, note: note! })) },
      null,
    )
    if (note !== 'a') pages.push(await stored())
  }
  expect(pages[0]![0]!.length).toBeGreaterThan(100_000)
  expect(JSON.stringify(await db.steps.toArray()).length).toBeLessThan(8000)
  for (const [direction, index] of [
    ['undo', 1],
    ['undo', 0],
    ['redo', 1],
    ['redo', 2],
  ] as const) {
    await campaign.travel(direction)
    expect(await stored()).toEqual(pages[index])
  }
})
