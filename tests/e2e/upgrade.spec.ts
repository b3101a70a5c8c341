import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectWhole } from '../profile/expectWhole'
import { format1Profile } from '../profile/fixture'
import { installProfile, keepLocalStorage } from '../profile/install'
import { expect, test } from '../support/app'
import { backupsOf, button } from '../support/storage'

test.use({ timedBackups: false })

const { crew, backups } = format1Profile()

test('a used format 1 profile opens whole, and so do its backups and its crew file', async ({ app }) => {
  const { page } = app
  await page.goto(await installProfile(app))
  await expectWhole(app)
  const before = backupsOf(app).find((path) => path.includes(' before-upgrade '))!
  expect(readFileSync(before).equals(backups.at(-1)![1])).toBe(true)

  await app.menu('Restore a backup')
  const oldest = page.getByRole('table', { name: 'Backups' }).getByRole('row', { name: 'March 2472' })
  await oldest.getByRole('button').click()
  await expect(page.getByRole('dialog', { name: 'already here' })).toContainText(
    /April 2472.*March 2472.*older work/,
  )
  await button(page, 'Replace mine').click()
  await expect(page.getByText(/^Restored/)).toBeVisible()
  await expect(page.getByText('March 2472').first()).toBeVisible()

  const path = join(app.folder, 'The Magpies.crew')
  writeFileSync(path, crew)
  await app.willOpen([path])
  await app.menu('Import files')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Import/ })
    .click()
  await expect(
    page.getByRole('navigation', { name: 'Active crews' }).getByRole('link', { name: 'The Magpies' }),
  ).toHaveCount(2)
})

/** Runs in the page. The worker is not asked to store the upgraded campaign until the test says so. */
function holdStoring() {
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (message, transfer: any) {
    const send = () => postMessage.call(this, message, transfer)
    if (message.path?.[0] === 'store') Object.assign(window, { release: send })
    else send()
  }
}

/** Runs in the worker. It stops inside the transaction, once the old records have been replaced. */
function stallAtHeader() {
  const { put } = IDBObjectStore.prototype
  IDBObjectStore.prototype.put = function (...args) {
    if (this.name !== 'headers') return put.apply(this, args)
    console.log('Stalled')
    for (;;);
  }
}

test('a kill in the middle of the upgrade loses nothing, and the next launch finishes it', async ({
  app,
}) => {
  await keepLocalStorage(app)
  const { page } = app
  const address = await installProfile(app)
  await page.addInitScript(holdStoring)
  await page.goto(address)
  await page.waitForFunction(() => 'release' in window)
  await page.workers()[0].evaluate(stallAtHeader)
  const stalled = page.waitForEvent('console', (line) => line.text() === 'Stalled')
  await page.evaluate(() => (window as any).release())
  await stalled
  await app.kill()

  await app.start()
  await expectWhole(app)
})
