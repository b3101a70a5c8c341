import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { type App, expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCrew, openSample, saved } from '../support/campaign'
import { backupFiles, backupsOf, button, campaignIn, exported } from '../support/storage'

test.use({ timedBackups: false })

const crewName = (app: App) => app.page.getByLabel('Crew name', { exact: true })
const crewNames = (whole: any) => [...whole.crews.values()].map(({ name }) => name)

test('a name is kept on quitting with the cursor still in it, and on a kill after "Saved"', async ({
  app,
}) => {
  await openSample(app)
  await openCrew(app, 'The Magpies')
  await crewName(app).fill('Still typing')
  await app.restart()
  expect(crewNames(campaignIn(backupsOf(app)[0]))).toContain('Still typing')
  await openCrew(app, 'Still typing')

  await crewName(app).fill('Then killed')
  await crewName(app).press('Enter')
  await saved(app)
  await app.kill()
  await app.start()
  await openCrew(app, 'Then killed')
})

const FAILURES = {
  async 'The disk is full'(app: App) {
    const session = await app.page.context().newCDPSession(app.page)
    const origin = await app.page.evaluate(() => location.origin)
    await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 })
    return () => session.send('Storage.overrideQuotaForOrigin', { origin })
  },
  /** The records are written, and then the last write of the transaction fails. */
  async 'The drive stopped answering'(app: App) {
    const put = await app.page.evaluateHandle(() => IDBObjectStore.prototype.put)
    await put.evaluate((real) => {
      IDBObjectStore.prototype.put = function (...args) {
        if (this.name === 'headers') throw new DOMException('The drive stopped answering.', 'UnknownError')
        return real.apply(this, args)
      }
    })
    return () => put.evaluate((real) => void (IDBObjectStore.prototype.put = real))
  },
}

for (const [cause, fail] of Object.entries(FAILURES)) {
  test(`${cause}: it is said, the typing is kept, storage is unchanged and an export works`, async ({
    app,
  }) => {
    await openSample(app)
    const before = await exported(app)
    // Chromium trusts its last count of free space until it starts again.
    await app.restart()
    await openCrew(app, 'The Magpies')
    const mend = await fail(app)
    await crewName(app).fill('The Jackdaws')
    await crewName(app).press('Enter')

    await expect(
      app.page.getByRole('alert').filter({ hasText: 'Your last change was not saved' }),
    ).toContainText(cause)
    await expect(crewName(app)).toHaveValue('The Jackdaws')
    await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Magpies')
    await expectAccessible(app.page)
    const { path } = await app.save('rescue.crewbook', () => button(app.page, 'Export campaign').click())
    expect(campaignIn(path)).toEqual(before)
    await expect(app.quit()).rejects.toThrow('What you typed last is not saved')

    await mend()
    await crewName(app).press('Enter')
    await saved(app)
    expect(crewNames(await exported(app))).toContain('The Jackdaws')
  })
}

test('an export to a folder that has gone names the cause', async ({ app }) => {
  await openSample(app)
  await app.willSave('gone/Drift.crewbook')
  await app.menu('Export campaign')
  await expect(
    app.page.getByText('Drift.crewbook could not be saved: the file or its folder is missing.'),
  ).toBeVisible()
})

test('the GM chooses the backup folder, and it takes a backup at once', async ({ app }) => {
  const folder = join(app.folder, 'Synced')
  mkdirSync(folder)
  await openSample(app)
  await goTo(app, 'Settings')
  await app.page.getByRole('tab', { name: 'Backups' }).click()
  await expect(app.page.getByText('None yet')).toBeVisible()
  await app.willOpen([folder])
  await button(app.page, 'Choose folder').click()
  await expect(app.page.getByText('1 backup of this campaign')).toBeVisible()
  await expect(app.page.getByText(folder)).toBeVisible()
  await expectAccessible(app.page)
  expect(campaignIn(backupFiles(folder)[0])).toEqual(await exported(app))
})
