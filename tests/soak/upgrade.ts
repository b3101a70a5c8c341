import assert from 'node:assert/strict'
import { installProfile, keepLocalStorage } from '../profile/install'
import { type App, launchApp } from '../support/launch'
import { backupsOf, campaignIn, exported, SAMPLE } from '../support/storage'
import type { WholeCampaign } from '@shared/campaign/state'
import { type Attempt, killDuring, timeWhole, type Trial } from './attempt'

/** Runs in the page, and marks it if it has a campaign to upgrade. */
function markUpgrade() {
  const { postMessage } = Worker.prototype
  Worker.prototype.postMessage = function (message, transfer: any) {
    if (message.path?.[0] === 'store') Object.assign(window, { upgrades: true })
    postMessage.call(this, message, transfer)
  }
}

/** Runs `work` on a new app whose next page load finds a profile in format 1. */
async function onOldProfile<Result>(work: (app: App, upgrade: Attempt) => Promise<Result>) {
  const app = await launchApp({ prepare: (context) => context.addInitScript(markUpgrade) })
  try {
    await keepLocalStorage(app)
    const address = await installProfile(app)
    const result = await work(app, {
      start: () => app.page.goto(address),
      shown: () =>
        app.page.waitForFunction((name) => document.querySelector('h1')?.innerText === name, SAMPLE),
    })
    for (const path of backupsOf(app)) campaignIn(path)
    assert.deepEqual(app.errors, [])
    return result
  } finally {
    await app.dispose()
  }
}

let undisturbed: Promise<{ duration: number; expected: WholeCampaign }> | undefined

/** However far the upgrade had got, the next launch holds what an undisturbed one gives. */
export const upgrade: Trial = async ({ share, label }) => {
  const { duration, expected } = await (undisturbed ??= onOldProfile(async (app, attempt) => ({
    duration: await timeWhole(attempt),
    expected: await exported(app),
  })))
  return onOldProfile(async (app, attempt) => {
    // The first half goes on loading the page and the worker, when nothing is written.
    const { wasShown, whole } = await killDuring(app, attempt, duration * (0.5 + share))
    assert.deepEqual(whole, expected, `${label}: the upgraded campaign differs`)
    const wasStored = !(await app.page.evaluate(() => 'upgrades' in window))
    return { wasShown, wasStored }
  })
}
