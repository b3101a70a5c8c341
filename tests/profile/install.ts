import { join } from 'node:path'
import type { App } from '../support/launch'
import { loadStorage } from './browserStorage'
import { format1Profile } from './fixture'

const { storage, writeBackups } = format1Profile()

/** Leaves the app on a blank page of its own origin, with the old profile in storage. Returns the app's address. */
export async function installProfile(app: App) {
  const address = app.page.url()
  await app.page.goto(new URL('paper.html', address).href)
  await app.page.evaluate(loadStorage, storage)
  writeBackups(join(app.profile, 'Backups'))
  return new URL('/', address).href
}

/** For a test that kills. Chromium writes localStorage to disk late, or on a clean exit such as the old release made. */
export async function keepLocalStorage(app: App) {
  await app.page.evaluate((local) => void Object.assign(localStorage, local), storage.local)
  await app.restart()
}
