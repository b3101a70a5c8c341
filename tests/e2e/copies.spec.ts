import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from '@playwright/test'
import { expect } from '../support/app'
import { expectAccessible } from '../support/axe'
import { openSample, saved } from '../support/campaign'
import {
  backupFiles,
  backupsOf,
  button,
  campaignIn,
  campaignMenu,
  expectOpen,
  recover,
  rename,
  SAMPLE,
} from '../support/storage'
import { test } from '../support/web'

async function renameInSettings(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('link', { name: 'Settings' }).click()
  await page.getByLabel('Campaign name').fill(name)
  await page.keyboard.press('Enter')
}

test('a browser is offered the work that was done on the desktop', async ({ web, launch }) => {
  const page = await web.context.newPage()
  await page.clock.install()
  await page.goto((await web.serve()).url)
  await button(page, 'Open sample campaign').click()
  await expectOpen(page, SAMPLE)
  await page.clock.fastForward(45_000)
  await expect.poll(() => backupFiles(join(web.data, 'Backups'))).toHaveLength(1)

  const desktop = await launch({ profile: web.data })
  await recover(desktop.page)
  await rename(desktop, SAMPLE, 'Played on')
  await desktop.quit()

  await page.reload()
  const notice = page.getByRole('region', { name: 'Work from another copy' })
  await expect(notice).toContainText('changes that are missing here')
  await button(page, 'Compare and open').click()
  await expect(page.getByRole('dialog')).toContainText(
    /Yours.*The Halcyon Drift.*Changed.*Played on.*Changed/,
  )
  await expect(page.getByRole('dialog').getByRole('alert')).toBeHidden()
  await expectAccessible(page)
  await button(page, 'Replace mine').click()
  await expectOpen(page, 'Played on')
  await expect(notice).toBeHidden()
})

test('with the server stopped, the bar says so and an export works', async ({ web }) => {
  const { url, stop } = await web.serve()
  const page = await web.context.newPage()
  await page.clock.install()
  await page.goto(url)
  await button(page, 'Open sample campaign').click()
  await expectOpen(page, SAMPLE)
  await page.reload()
  await renameInSettings(page, 'Unsent')
  await stop()
  await page.clock.fastForward(45_000)

  await expect(page.getByRole('region', { name: 'Backup notice' })).toContainText('has stopped')
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export now').click()])
  expect(campaignIn(await download.path()).campaign.name).toBe('Unsent')
})

test('storage that is cleared under an open campaign is reported, and its last backup offered', async ({
  app,
}) => {
  await openSample(app)
  await app.restart()
  const { page } = app
  await renameInSettings(page, 'Kept')
  await saved(app)
  // The GM reaches for the browser's controls.
  await page.evaluate(() => dispatchEvent(new Event('blur')))
  await expect.poll(() => campaignIn(backupsOf(app).at(-1)!).campaign.name).toBe('Kept')
  const session = await page.context().newCDPSession(page)
  const origin = await page.evaluate(() => location.origin)
  await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' })
  await renameInSettings(page, 'Lost')

  await expect(page.getByRole('main').getByRole('alert')).toContainText('cleared while “Kept” was open')
  await expect(page.locator('body')).not.toContainText('is safe')
  await recover(page)
  await expectOpen(page, 'Kept')
})

test('duplicating and renaming switch no campaign, and a campaign renamed .json opens', async ({ app }) => {
  await openSample(app)
  await campaignMenu(app, SAMPLE, 'Duplicate')
  await expect(button(app.page, `Open ${SAMPLE} (copy)`)).toBeVisible()
  await button(app.page, 'Close').click()
  await rename(app, `${SAMPLE} (copy)`, 'Spare')
  await expectOpen(app.page, SAMPLE)
  await app.restart()
  await expectOpen(app.page, SAMPLE)

  const path = join(app.folder, 'campaign.json')
  writeFileSync(path, (await app.save('a.crewbook', () => app.menu('Export campaign'))).bytes)
  await app.willOpen([path])
  await app.menu('Import files')
  await button(app.page, 'Keep both').click()
  await expectOpen(app.page, `${SAMPLE} (copy)`)
})
