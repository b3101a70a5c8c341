import { expect } from '@playwright/test'
import { goTo, openCrew } from '../support/campaign'
import type { App } from '../support/launch'
import { expectOpen, SAMPLE } from '../support/storage'

/** Finds on the screens all that `make.ts` left, with the figures that Crewbook 1.0 showed. */
export async function expectWhole(app: App) {
  const { page } = app
  const main = page.getByRole('main')
  await expectOpen(page, SAMPLE)

  await goTo(app, 'Upkeep')
  await expect(main).toContainText('April 2472')
  await expect(main).toContainText('$54,663.50')
  await expect.soft(page.getByRole('row', { name: 'Soup kitchen' })).toContainText('Skipped')
  await expect.soft(main).toContainText('$55,358.50')

  await goTo(app, 'Ledger')
  await expect.soft(page.getByLabel('Note', { exact: true })).toHaveValue('Half a thought')
  await openCrew(app, 'The Magpies')
  await expect.soft(page.getByLabel('New member')).toHaveValue('Zebra')

  await goTo(app, 'Encounter')
  await expect(page.getByRole('region', { name: 'The Magpies', exact: true })).toBeVisible()
  await expect(main.getByRole('group', { name: 'Share out the damage' })).toContainText('35 damage')

  await goTo(app, 'Journal')
  await page.getByLabel('Show bookkeeping').check()
  await expect(main).toContainText('Sold the São Ж 龍 hull')
  await expect(page.getByRole('region', { name: 'Work from another copy' })).toBeHidden()
}
