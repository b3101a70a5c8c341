import assert from 'node:assert/strict'
import { seededChance } from '@shared/campaign/workbench'
import { openCampaign } from '../support/campaign'
import { type App, launchApp } from '../support/launch'
import { backupsOf, campaignIn, DISASTERS, exported, recover } from '../support/storage'
import { ACTIVITIES } from './activities'
import { base, checkBooks } from './books'
import { STEPS } from './steps'
import { upgrade } from './upgrade'

/** How the kills fell: before the change was stored, between that and "Saved", or after. */
export type Tally = Record<string, Record<'before' | 'unseen' | 'after', number>>

/** The steps follow the import, which puts the campaign back where it began. */
export const TRIALS = Object.entries({ ...ACTIVITIES, ...STEPS, upgrade })

async function survive(app: App) {
  for (const [fate, strike] of Object.entries(DISASTERS)) {
    const before = await exported(app)
    await app.quit()
    strike(app)
    await app.start()
    await recover(app.page)
    assert.deepEqual(await exported(app), before, `the campaign differs after IndexedDB was ${fate}`)
  }
}

/** Kills one app `count` times, then destroys its storage. Throws at the first thing that is lost. */
export async function soak(count: number, seed: number, tally: Tally = {}) {
  const { die } = seededChance(seed)
  const opened = new Set<string>()
  const app = await launchApp()
  try {
    await openCampaign(app, base)
    for (let round = 0; round < count; round++) {
      const [kind, trial] = TRIALS[round % TRIALS.length]
      const { wasShown, wasStored } = await trial({
        app,
        label: `Seed ${seed}, round ${round}`,
        // Some kills fall just after the change has ended.
        share: die(1200) / 1000,
      })
      for (const path of backupsOf(app).filter((path) => !opened.has(path))) {
        checkBooks(campaignIn(path))
        opened.add(path)
      }
      ;(tally[kind] ??= { before: 0, unseen: 0, after: 0 })[
        wasShown ? 'after' : wasStored ? 'unseen' : 'before'
      ]++
    }
    await survive(app)
    assert.deepEqual(app.errors, [])
    return { tally, backups: opened.size }
  } finally {
    await app.dispose()
  }
}
