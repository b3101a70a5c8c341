import type { Page } from '@playwright/test'
import { leaveCrew } from '@shared/crews/commands/members'
import { borrow } from '@shared/money/commands/debts'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openSample } from '../support/campaign'
import { figure, moneyPage } from '../support/moneyPage'
import { MoneyCampaign, workedExample } from '../support/money'
import { fillCell, shownIn } from '../support/figureCell'

const entryRows = (page: Page) => page.getByRole('table', { name: 'Entries' }).locator('tbody tr')

test('the sample previews $2,700 and $540, and its money screens are accessible', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await expectAccessible(page)
  await goTo(app, 'Upkeep')
  await page.getByLabel('Find a crew').fill('Resolute')
  for (const [line, amount] of Object.entries({ Professional: '$2,700.00', Tough: '$540.00' }))
    await expect(page.getByRole('row', { name: `${line} appearance` }).getByRole('textbox')).toHaveValue(
      amount,
    )
  await expectAccessible(page)
  await goTo(app, 'Ledger')
  for (const [tab, shown] of [
    ['Entries', 'Closing balance'],
    ['Recurring', 'Every 3 months'],
    ['Debts', 'Paid off in'],
    ['Investments', 'Invest more'],
    ['Forecast', ', forecast:'],
    ['Spending', 'Repairs'],
  ] as const) {
    await page.getByRole('tab', { name: tab }).click()
    await expect(page.getByText(shown).first()).toBeVisible()
    await expectAccessible(page)
  }
})

test('a double click closes one month, and undo and redo charge once', async ({ app }) => {
  const { page } = app
  const { button } = moneyPage(page)
  await openCampaign(app, workedExample().table.whole)
  await goTo(app, 'Upkeep')
  await button('Close month').dblclick({ delay: 120 })
  await expect(page.getByText('Closed January 2400.')).toBeVisible()
  await expect(button('Close month')).toBeVisible()
  await expect(figure(page, 'In all funds')).toHaveText('$370.00')
  await button('Undo').click()
  await expect(figure(page, 'In all funds')).toHaveText('$1,000.00')
  await button('Redo').click()
  await expect(page.getByText('What closing February 2400 will do')).toBeVisible()
  await expect(figure(page, 'In all funds')).toHaveText('$370.00')
})

test('an alert leads to the preview, where lines are changed, skipped and forced', async ({ app }) => {
  const { page } = app
  const { button, type } = moneyPage(page)
  const { table } = workedExample()
  table.close()
  await openCampaign(app, table.whole)
  await page.getByRole('link', { name: 'Professional style will lapse in February 2400' }).click()
  const after = figure(page, 'After upkeep')
  await expect(after).toHaveText('$40.00')
  await page.getByLabel('Handling: Professional appearance').selectOption('Force')
  await expect(after).toHaveText('−$260.00')
  await page.getByLabel('Handling: Lodging').selectOption('Skip')
  await expect(after).toHaveText('−$10.00')
  await type('Amount: Payment on Ship loan', '9,999')
  await expect(page.getByRole('alert')).toHaveText('Type an amount from $0.00 to $4,794.00.')
  await type('Amount: Payment on Ship loan', '300')
  await expect(after).toHaveText('$90.00')
  await button('Close month').click()
  await expect(figure(page, 'In all funds')).toHaveText('$90.00')
})

test('advancing stops at a shortfall, and reopening keeps what was entered since', async ({ app }) => {
  const { page } = app
  const { button, dialog, addEntry } = moneyPage(page)
  await openCampaign(app, workedExample().table.whole)
  await goTo(app, 'Upkeep')
  await button('Advance several').click()
  await expect(dialog).toContainText('Kites will fall short in February 2400.')
  await button('Advance').click()
  await expect(page.getByText('What closing February 2400 will do')).toBeVisible()

  await goTo(app, 'Ledger')
  await addEntry('Salvage', 'A lucky find', 'Income', '75')
  await goTo(app, 'Upkeep')
  await button('Reopen last month').click()
  await expect(page.getByText('What closing January 2400 again will do')).toBeVisible()
  await button('Close month').click()
  await expect(figure(page, 'In all funds')).toHaveText('$445.00')
})

test('entries are typed by keyboard, found across months and corrected in an old one', async ({ app }) => {
  const { page } = app
  const { button, type, addEntry } = moneyPage(page)
  const { table } = workedExample()
  table.close({ count: 2 })
  await openCampaign(app, table.whole)
  await goTo(app, 'Ledger')
  await addEntry('Fuel', 'São Ж 龍 🚀', 'Expense', '3,80')
  await expect(page.getByLabel('Category', { exact: true })).toBeFocused()
  // A quick typist does not wait for one entry to be saved before starting the next.
  for (const keys of ['Fuel', 'Tab', 'Tab', '−$5', 'Enter', 'Fuel', 'Tab', 'Tab', 'Tab', '(40)', 'Enter'])
    await (['Tab', 'Enter'].includes(keys) ? page.keyboard.press(keys) : page.keyboard.insertText(keys))
  await addEntry('Pay', '', 'Income', '1.800,50')
  await expect(figure(page, 'Fund')).toHaveText('$1,791.70')
  await type('Expense', 'ten')
  await expect(page.getByRole('alert')).toContainText('ten')
  await page.getByLabel('Expense', { exact: true }).clear()

  await page.getByLabel('Search all months').fill('sao 龍')
  await expect.poll(shownIn(page.getByLabel('Entry’s expense'))).toBe('$3.80')
  await page.getByLabel('Search all months').fill('lodging')
  await expect(entryRows(page)).toHaveCount(2)
  await fillCell(page.getByLabel('Entry’s expense').first(), '200')
  await page.keyboard.press('Enter')
  await expect(entryRows(page).last()).toContainText('$90.00')
  await button('More for this entry').last().click()
  await page.getByRole('menuitem', { name: 'Delete entry' }).click()
  await expect(figure(page, 'Fund')).toHaveText('$2,091.70')
})

test('money is transferred, shared, withdrawn and repaid, and a leaver is released', async ({ app }) => {
  const { page } = app
  const { button, submit } = moneyPage(page)
  const { table, crewId } = workedExample()
  table.addCrew('Owls')
  table.run(leaveCrew, { crewId, personIds: [table.roster(crewId)[0]!.id] })
  await openCampaign(app, table.whole)
  await goTo(app, 'Ledger')
  await submit('Transfer', { Amount: '100' })
  await submit('Pay shares', { 'Amount to divide': '100' })
  await expect(figure(page, 'Fund')).toHaveText('$800.01')
  await page.getByRole('tab', { name: 'Investments' }).click()
  await submit('Withdraw', { Amount: '500' })
  await expect(figure(page, 'Invested')).toHaveText('$1,500.00')

  await page.getByRole('tab', { name: 'Debts' }).click()
  await submit('Repay early', { Amount: '1000' }, 'Repay')
  const ada = page.getByRole('row', { name: 'Ada Former member' })
  await expect(ada).toContainText('$4,000.00')
  await button('Release').click()
  await expect(ada).toBeHidden()
  await expect(figure(page, 'Fund')).toHaveText('$300.01')
})

test('a debt is overpaid by a correction and refunded, and a cell that is being typed outlasts a reload', async ({
  app,
}) => {
  const { page } = app
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{}])
  table.run(borrow, { crewId, name: 'Loan', cents: 30_000, paymentCents: 30_000 })
  table.close()
  await openCampaign(app, table.whole)
  await goTo(app, 'Ledger')
  await page.getByRole('button', { name: 'Earlier month' }).click()
  await fillCell(page.getByLabel('Entry’s income').first(), '250')
  await page.reload()
  await expect(figure(page, 'Fund')).toHaveText('−$50.00')
  await page.getByRole('tab', { name: 'Debts' }).click()
  await expect(page.getByText('Overpaid by $50.00')).toBeVisible()
  await page.getByRole('button', { name: 'Get a refund' }).click()
  await expect(figure(page, 'Fund')).toHaveText('$0.00')
})

test('every placeholder of the ledger fits its field in a narrow window', async ({ app }) => {
  await openSample(app)
  await app.page.setViewportSize({ width: 960, height: 720 })
  await goTo(app, 'Ledger')
  await expect(app.page.getByPlaceholder('Expense')).toBeVisible()
  const cutOff = await app.page.locator('main input[placeholder]').evaluateAll((fields: HTMLInputElement[]) =>
    fields.flatMap((field) => {
      const { value, placeholder } = field
      // Only a value overflows, so it stands in for the placeholder.
      field.value = placeholder
      const isCut = field.scrollWidth > field.clientWidth
      field.value = value
      return isCut ? [placeholder] : []
    }),
  )
  expect(cutOff).toEqual([])
})

test('no amount is cut short, however large', async ({ app }) => {
  const { page } = app
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [{}])
  table.run(borrow, { crewId, name: 'Hull', cents: 98_765_432_100, paymentCents: 1_234_567_812 })
  await openCampaign(app, table.whole)
  async function expectWhole(amount: string) {
    await expect(page.locator('main table').filter({ hasText: amount }).first()).toBeVisible()
    const cut = await page
      .locator('main td.numeric, main td.numeric :is([role=textbox], input)')
      .evaluateAll((cells) => cells.filter((each) => each.scrollWidth > each.clientWidth).length)
    expect(cut).toBe(0)
  }

  await goTo(app, 'Ledger')
  await expectWhole('$987,654,321.00')
  await fillCell(page.getByLabel('Entry’s income'), '12,987,654,321')
  await page.keyboard.press('Enter')
  await expectWhole('$12,987,654,321.00')
  await page.getByRole('tab', { name: 'Debts' }).click()
  await expectWhole('$12,345,678.12')
  await goTo(app, 'Upkeep')
  await expectWhole('$12,345,678.12')
})
