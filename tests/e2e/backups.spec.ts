import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { writeNote } from '@shared/campaign/commands/campaign'
import { type App, expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { openCampaign, openSample } from '../support/campaign'
import {
  backupsOf,
  button,
  campaignIn,
  campaignMenu,
  expectOpen,
  exported,
  rename,
  SAMPLE,
} from '../support/storage'
import { TestCampaign } from '../support/testCampaign'

test.use({ timedBackups: false })

const lastTwo = (app: App) =>
  backupsOf(app)
    .slice(-2)
    .map((path) => basename(path))
    .join('\n')

test('a change is backed up within a minute, and on quit; an unchanged campaign is not', async ({ app }) => {
  const names = () => backupsOf(app).map((path) => campaignIn(path).campaign.name)
  await app.page.clock.install()
  await openSample(app)
  await app.page.clock.fastForward(45_000)
  await expect.poll(names).toEqual([SAMPLE])
  await rename(app, SAMPLE, 'Second')
  await app.page.clock.fastForward(45_000)
  await expect.poll(names).toEqual([SAMPLE, 'Second'])
  await rename(app, 'Second', 'Third')
  await app.restart()
  await expectOpen(app.page, 'Third')
  await app.quit()
  expect(names()).toEqual([SAMPLE, 'Second', 'Third'])
})

test('one backup restores the same three times over, and a truncated copy changes nothing', async ({
  app,
}) => {
  const table = new TestCampaign()
  table.addCrew('Owls', [{ count: 3 }])
  table.run(writeNote, { note: '100% hull', shared: false })
  await openCampaign(app, table.whole)
  await app.restart()
  const [first] = backupsOf(app)
  const rows = app.page.getByRole('table', { name: 'Backups' }).getByRole('row')

  for (const name of ['One', 'Two', 'Three']) {
    await rename(app, 'Test', name)
    await app.menu('Restore a backup')
    await expect(rows.last()).toContainText(/January 2400.*1 crew, 1 roster row, 0 factions, 0 closed months/)
    await rows.last().getByRole('button').click()
    await button(app.page, 'Replace mine').click()
    await expectOpen(app.page, 'Test')
    expect(await exported(app)).toEqual(table.whole)
    // The restored campaign is backed up at once, so that a recovery would not offer what it replaced.
    await expect.poll(() => lastTwo(app)).toMatch(new RegExp(`^${name} .* before-restore .*\nTest .* auto `))
  }

  await app.menu('Restore a backup')
  await expect(rows).toHaveCount(8)
  await expectAccessible(app.page)
  writeFileSync(first, readFileSync(first).subarray(0, -200))
  await rows.last().getByRole('button').click()
  await expect(app.page.getByText(/was not restored.*cut short/)).toBeVisible()
  expect(await exported(app)).toEqual(table.whole)
  await app.menu('Restore a backup')
  await expect(rows.last()).toContainText('This file is damaged')
})

test('a replacing import and a delete are backed up first', async ({ app }) => {
  await openSample(app)
  const { path } = await app.save('old.crewbook', () => app.menu('Export campaign'))
  await rename(app, SAMPLE, 'Overwritten')
  await app.willOpen([path])
  await app.menu('Import files')
  await button(app.page, 'Replace mine').click()
  await expectOpen(app.page, SAMPLE)
  await expect
    .poll(() => lastTwo(app))
    .toMatch(/^Overwritten .* before-import .*\nThe Halcyon Drift .* auto /)

  await campaignMenu(app, SAMPLE, 'Delete')
  await expect(app.page.getByRole('dialog').getByText('Deleted')).toBeVisible()
  expect(backupsOf(app).at(-1)).toContain(' before-delete ')
  await button(app.page, 'Close').click()
  await campaignMenu(app, SAMPLE, 'Delete for good')
  await expect(app.page.getByRole('dialog', { name: 'Delete for good?' })).toBeVisible()
  await expectAccessible(app.page)
  await button(app.page, 'Delete for good').click()
  await expect(app.page.getByRole('dialog', { name: 'Campaigns' }).getByRole('listitem')).toHaveCount(0)

  // What was deleted on purpose is not pressed on the GM, but can still be restored.
  await app.restart()
  await button(app.page, 'Restore a backup').click()
  await button(app.page, 'Restore').first().click()
  await expectOpen(app.page, SAMPLE)
})

test('a backup that fails is reported, stops a delete and a quit, and is tried again', async ({ app }) => {
  const folder = join(app.profile, 'Backups')
  writeFileSync(folder, 'a file in the way')
  await openSample(app)
  await campaignMenu(app, SAMPLE, 'Delete')
  await expect(app.page.getByRole('dialog', { name: 'The backup failed' })).toContainText(
    'No backup could be written',
  )
  await button(app.page, 'Cancel').click()
  await button(app.page, 'Close').click()

  await expect(app.quit()).rejects.toThrow('Your changes are stored, but their backup failed')
  const notice = app.page.getByRole('region', { name: 'Backup notice' })
  await expect(notice).toContainText('a file stands where a folder should be')
  await expectAccessible(app.page)
  rmSync(folder)
  mkdirSync(folder)
  await button(app.page, 'Try again').click()
  await expect(notice).toBeHidden()
  expect(campaignIn(backupsOf(app)[0])).toEqual(await exported(app))
})
