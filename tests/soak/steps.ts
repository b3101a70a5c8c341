import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import type { WholeCampaign } from '@shared/campaign/state'
import type { App } from '../support/launch'
import { button, exported } from '../support/storage'
import { type Attempt, go, pressing, shows, timeWhole, killDuring, type Trial } from './attempt'

/** A large change that is one undo step, made ready up to the key press that starts it. */
type Step = (app: App) => Promise<Attempt>

const PAGES = 60

const passTime: Step = async (app) => {
  await go(app, '/calendar')
  const dialog = app.page.getByRole('dialog', { name: 'Pass time' })
  await button(app.page, 'Pass time').first().click()
  await dialog.getByRole('textbox', { name: 'Days' }).fill('40')
  await dialog.getByLabel('Close each month').check()
  const today = await app.page.locator('.today a').textContent()
  return {
    start: await pressing(app, 'Pass 40 days'),
    shown: () =>
      app.page.waitForFunction((old) => document.querySelector('.today a')!.textContent !== old, today),
  }
}

const importFolder: Step = async (app) => {
  const root = join(app.folder, 'Vault')
  mkdirSync(root, { recursive: true })
  for (let index = 0; index < PAGES; index++)
    writeFileSync(join(root, `Log ${index}.md`), `See [[Log ${(index + 1) % PAGES}]]. `.repeat(50))
  await go(app, '/settings')
  await app.willOpen([root])
  await app.menu('Import a folder of notes')
  await app.page.getByText(`Ready: ${PAGES} new pages.`).waitFor()
  const notice = `Imported ${PAGES} new pages`
  await app.page.getByText(notice).waitFor({ state: 'hidden' })
  return { start: await pressing(app, 'Import'), shown: () => shows(app, notice) }
}

async function undo(app: App) {
  await button(app.page, 'Undo').click()
  await shows(app, 'Undone', 'Saved')
  return exported(app)
}

/** Ids and dice differ from run to run, so records are only counted, and not those whose number follows from ids or dice. */
const outline = ({ journal, pageIndex, ...whole }: WholeCampaign) => ({
  today: whole.campaign.today,
  month: whole.campaign.month,
  balances: whole.funds,
  sizes: Object.entries(whole).map(([name, records]) => [name, (records as any).size]),
})

/** After a kill the step is either absent or complete, and then one Undo takes all of it back. */
const allOrNothing =
  (prepare: Step): Trial =>
  async ({ app, share, label }) => {
    const before = await exported(app)
    const duration = await timeWhole(await prepare(app))
    // The menu does nothing behind a form.
    await app.page.getByRole('dialog').waitFor({ state: 'hidden' })
    const complete = outline(await exported(app))
    assert.notDeepEqual(complete, outline(before), `${label}: the step changed nothing`)
    assert.deepEqual(await undo(app), before, `${label}: Undo left a trace`)

    const { wasShown, whole } = await killDuring(app, await prepare(app), duration * share)
    const wasStored = !isDeepStrictEqual(whole, before)
    assert(wasStored || !wasShown, `${label}: a saved step was lost`)
    if (wasStored) {
      assert.deepEqual(outline(whole), complete, `${label}: the step is half done`)
      assert.deepEqual(await undo(app), before, `${label}: Undo left a trace after the kill`)
    }
    return { wasShown, wasStored }
  }

export const STEPS = { 'pass time': allOrNothing(passTime), 'folder import': allOrNothing(importFolder) }
