import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, type Page } from '@playwright/test'
import { readCampaignFile } from '@shared/formats/campaignFile'
import type { App } from './launch'

export const SAMPLE = 'The Halcyon Drift'

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
export const expectOpen = (page: Page, name: string) =>
  expect(page.getByRole('heading', { level: 1, name, exact: true })).toBeVisible()

/** Oldest first. */
export function backupFiles(folder: string) {
  const stamp = (file: string) => /\d{4}-\d\d-\d\dT\S+/.exec(file)?.[0] ?? ''
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith('.crewbook'))
    .sort((a, b) => stamp(a).localeCompare(stamp(b)))
    .map((file) => join(folder, file))
}

export const backupsOf = (app: App) => backupFiles(join(app.profile, 'Backups'))
export const campaignIn = (path: string) => readCampaignFile(readFileSync(path))

export async function exported(app: App) {
  return readCampaignFile((await app.save('export.crewbook', () => app.menu('Export campaign'))).bytes)
}

export async function campaignMenu(app: App, name: string, entry: string) {
  await app.menu('Switch campaign')
  await app.page
    .getByRole('dialog')
    .getByRole('button', { name: `More for ${name}` })
    .click()
  await app.page.getByRole('menuitem', { name: entry }).click()
}

export async function rename(app: App, from: string, to: string) {
  await campaignMenu(app, from, 'Rename')
  await app.page.getByRole('dialog', { name: 'Rename campaign' }).getByRole('textbox').fill(to)
  await button(app.page, 'Rename').click()
  await expect(button(app.page, `More for ${to}`)).toBeVisible()
  await button(app.page, 'Close').click()
}

function databaseFolder(app: App) {
  // Chromium keeps it one level deeper than Electron does.
  return [join(app.profile, 'IndexedDB'), join(app.profile, 'Default/IndexedDB')].find(existsSync)!
}

/** What may befall the IndexedDB folder while the app is closed. */
export const DISASTERS = {
  deleted: (app: App) => rmSync(databaseFolder(app), { recursive: true }),
  'overwritten with garbage'(app: App) {
    const folder = databaseFolder(app)
    for (const file of readdirSync(folder, { recursive: true })) {
      const path = join(folder, String(file))
      if (statSync(path).isFile()) writeFileSync(path, Buffer.alloc(statSync(path).size + 99, 'garbage'))
    }
  },
}

/** Takes up the offer that stands in place of the welcome screen. */
export async function recover(page: Page) {
  await expect(button(page, 'Restore this campaign')).toBeVisible()
  const isBroken = await page.getByRole('heading', { name: 'storage will not open' }).isVisible()
  await button(page, 'Restore this campaign').click()
  if (isBroken) await button(page, 'Replace it').click()
  await expect(button(page, 'Undo')).toBeVisible()
}
