import { join } from 'node:path'
import { expect, test } from '../support/app'
import { ROOT } from '../support/driver'
import { playerTour, tour } from '../support/tour'

test('a format 1 file opens in mid-fight, and every screen shows it to the GM and the players', async ({
  app,
}) => {
  const { page } = app
  const isReadable = (place: string) =>
    expect(page.locator('body'), place).not.toContainText(/undefined|NaN|\[object/)
  await app.willOpen([join(ROOT, 'tests/fixtures/format-1.crewbook')])
  await app.menu('Import files')
  await expect(page.getByRole('heading', { level: 1, name: 'Format 1' })).toBeVisible()
  await tour(app, isReadable)
  await page.getByRole('button', { name: 'Player view' }).click()
  await playerTour(app, isReadable)
})
