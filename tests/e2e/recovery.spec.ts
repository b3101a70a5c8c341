import { truncateSync } from 'node:fs'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { openSample } from '../support/campaign'
import {
  backupsOf,
  button,
  DISASTERS,
  expectOpen,
  exported,
  recover,
  rename,
  SAMPLE,
} from '../support/storage'
import { settle } from '../support/tour'

test.use({ timedBackups: false })

for (const [fate, strike] of Object.entries(DISASTERS)) {
  test(`the campaign comes back after the IndexedDB folder is ${fate}`, async ({ app }) => {
    await openSample(app)
    await rename(app, SAMPLE, 'Changed last')
    const before = await exported(app)
    await app.quit()
    strike(app)
    await app.start()

    await expect(app.page.getByRole('list', { name: 'Last backups' })).toContainText('Changed last')
    await expect(button(app.page, 'Open sample campaign')).toBeHidden()
    await expectAccessible(app.page)
    await recover(app.page)
    expect(await exported(app)).toEqual(before)
  })
}

test('storage that will not open is replaced only with consent, from the last good backup', async ({
  app,
}) => {
  await openSample(app)
  await app.restart()
  await rename(app, SAMPLE, 'Cut short')
  await app.restart()
  truncateSync(backupsOf(app).at(-1)!, 5000)
  await app.page.addInitScript(() => {
    const { open, deleteDatabase } = IDBFactory.prototype
    IDBFactory.prototype.open = () => {
      throw new DOMException('Internal error opening backing store.', 'UnknownError')
    }
    IDBFactory.prototype.deleteDatabase = function (name) {
      IDBFactory.prototype.open = open
      return deleteDatabase.call(this, name)
    }
  })
  await app.page.reload()

  await button(app.page, 'Restore this campaign').click()
  await button(app.page, 'Cancel').click()
  await expect(app.page.getByRole('alert').filter({ hasText: 'backing store' })).toBeVisible()
  await recover(app.page)
  await expectOpen(app.page, SAMPLE)
})

test('a database from a newer Crewbook is refused untouched', async ({ app }) => {
  await openSample(app)
  const openRaw = (version?: number) =>
    app.page.evaluate(async (wanted) => {
      const request = indexedDB.open('crewbook', wanted)
      request.onupgradeneeded = () => request.result.deleteObjectStore('steps')
      await new Promise((resolve) => (request.onsuccess = resolve))
      request.result.close()
      return [request.result.version, ...request.result.objectStoreNames]
    }, version)
  // A read that was still to come would open the database again, which no newer Crewbook could let happen.
  await settle(app)
  const before = await openRaw(20)
  await app.page.reload()

  await expect(app.page.getByRole('alert').filter({ hasText: 'saved by a newer Crewbook' })).toBeVisible()
  await app.menu('New campaign')
  await app.page.getByLabel('Campaign name').fill('Intruder')
  await button(app.page, 'Create campaign').click()
  await expect(app.page.getByRole('dialog')).toContainText('saved by a newer Crewbook')
  expect(await openRaw()).toEqual(before)
})
