import { expect, test } from '../support/app'
import { goTo, openSample } from '../support/campaign'
import { moneyPage } from '../support/moneyPage'
import { fillCell } from '../support/figureCell'

test('typing is not shown to the players by oversight', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await goTo(app, 'Ledger')
  await page.getByLabel('Share note').check()
  await moneyPage(page).addEntry('Fuel', 'For all to see', 'Expense', '5')
  await expect(page.getByLabel('Share note')).not.toBeChecked()

  await fillCell(page.getByLabel('Entry’s expense').first(), 'Zebra')
  await page.getByRole('button', { name: 'Player view' }).click()
  await expect(page.getByRole('button', { name: 'Leave player view' })).toBeVisible()
  await expect(page.locator('body')).not.toContainText('Zebra')
})

test('a change to the upkeep preview outlasts a restart', async ({ app }) => {
  const reset = () => app.page.getByRole('button', { name: 'Reset 1 changed line' })
  await openSample(app)
  await goTo(app, 'Upkeep')
  await app.page.getByLabel('Handling: Hull insurance').selectOption('Skip')
  await expect(reset()).toBeVisible()
  await app.restart()
  await goTo(app, 'Upkeep')
  await expect(app.page.getByRole('row', { name: 'Hull insurance' })).toContainText('Skipped')
  await reset().click()
  await expect(app.page.getByRole('row', { name: 'Hull insurance' })).toContainText('Paid')
})
