// Plays a little in a build of Crewbook 1.0, and writes all that it stored to a zip file:
//   node electron/launcher/run.js tests/profile/make.ts BUILD_FOLDER ZIP_FILE [DATA_FOLDER]
// It names the controls of that release, so it shares no locators with the suite.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect } from '@playwright/test'
import { strToU8, zipSync } from 'fflate'
import { launchApp } from '../support/launch'
import { seedDice, waitOutSaves } from '../support/pace'
import { dumpStorage } from './browserStorage'

const [root, zip, profile] = process.argv.slice(2).map((path) => resolve(path))
const app = await launchApp({ root, profile, prepare: seedDice, onPage: waitOutSaves })
const press = (name: string) => app.page.getByRole('button', { name, exact: true }).first().click()
const field = (label: string) => app.page.getByLabel(label, { exact: true })
const follow = (list: string, name: string) =>
  app.page.getByRole('navigation', { name: list }).getByRole('link', { name }).click()

async function keepBooks() {
  await press('Open sample campaign')
  await follow('Screens', 'Ledger')
  await field('Category').fill('Salvage')
  await field('Note').fill('Sold the São Ж 龍 hull')
  await field('Income').fill('1234')
  await field('Income').press('Enter')
  await expect(field('Income')).toHaveValue('')
  await app.restart()
  await follow('Screens', 'Upkeep')
  await press('Close month')
  await app.page.getByText(/^Closed /).waitFor()
  await app.restart()
  await follow('Screens', 'Upkeep')
  await field('Handling: Soup kitchen').selectOption('Skip')
  await app.page.getByRole('button', { name: 'Reset 1 changed line' }).waitFor()
  console.log(await app.page.getByRole('main').innerText())
}

async function startFight() {
  await follow('Screens', 'Encounter')
  for (const name of ['The Magpies', 'Dock Nine Mob']) await app.page.getByRole('checkbox', { name }).check()
  await press('Start encounter')
  const mob = app.page.getByRole('region', { name: 'Dock Nine Mob', exact: true })
  await mob.getByRole('button', { name: 'Hit', exact: true }).click()
  await field('Damage').fill('35')
  await press('Apply hit')
  await expect(app.page.getByRole('dialog')).toBeHidden()
  console.log(await mob.innerText())
}

async function typeDrafts() {
  await follow('Screens', 'Ledger')
  await field('Note').fill('Half a thought')
  await follow('Active crews', 'The Magpies')
  await field('New member').fill('Zebra')
}

async function exportCrew() {
  await press('More for The Magpies')
  const item = app.page.getByRole('menuitem', { name: /Export.*crew/i })
  return (await app.save('The Magpies.crew', () => item.click())).bytes
}

try {
  await keepBooks()
  await startFight()
  await typeDrafts()
  const files: Record<string, Uint8Array> = { 'The Magpies.crew': await exportCrew() }
  await app.restart()
  files['storage.json'] = strToU8(JSON.stringify(await app.page.evaluate(dumpStorage)))
  await app.quit()
  for (const name of readdirSync(join(app.profile, 'Backups')))
    files[`Backups/${name}`] = readFileSync(join(app.profile, 'Backups', name))
  writeFileSync(zip, zipSync(files, { level: 9 }))
} finally {
  await app.dispose()
}
process.exit(0)
