import assert from 'node:assert/strict'
import { setTimeout as delay } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { sampleCampaign } from '@resources/sample'
import { seededChance, Workbench } from '@shared/campaign/workbench'
import { closeMonths } from '@shared/money/commands/close'
import type { WholeCampaign } from '@shared/campaign/state'
import { openCampaign } from '../support/campaign'
import { type App, launchApp } from '../support/launch'
import { backupsOf, button, campaignIn, DISASTERS, exported, recover } from '../support/storage'
import { ACTIVITIES, type Standing } from './activities'

/** How the kills fell: before the change was stored, between that and "Saved", or after. */
export type Tally = Record<string, Record<'before' | 'unseen' | 'after', number>>

const base = sampleCampaign('soak')
const standingOf = ({ campaign: { name, month } }: WholeCampaign): Standing => ({ name, month })

/** The books must be exactly those of the same months closed with no interruption. */
function checkBooks(whole: WholeCampaign) {
  const bench = new Workbench(base, seededChance(1_000))
  for (let { month } = base.campaign; month < whole.campaign.month; month++) bench.run(closeMonths, { month })
  for (const part of ['funds', 'debts', 'investments', 'arrears', 'licenses', 'closings'] as const)
    assert.deepEqual(whole[part], bench.whole[part], `a month is half closed: the ${part} differ`)
}

async function reopen(app: App) {
  await app.start()
  await button(app.page, 'Undo').waitFor()
  return exported(app)
}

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
    let now = standingOf(base)
    for (let round = 0; round < count; round++) {
      const [kind, prepare] = Object.entries(ACTIVITIES)[(round + seed) % 4]

      // The first change runs to its end, and tells how long a stretch the kill should fall in.
      const first = await prepare(app, now, `Round ${round}a`, base)
      const began = performance.now()
      await Promise.all([first.shown(), first.start()])
      const duration = performance.now() - began

      const second = await prepare(app, first.after, `Round ${round}b`, base)
      let wasShown = false
      const outcome = Promise.allSettled([second.shown().then(() => (wasShown = true)), second.start()])
      await delay((duration * die(1000)) / 1000)
      await Promise.all([app.kill(), outcome])

      const whole = await reopen(app)
      now = standingOf(whole)
      const wasStored = isDeepStrictEqual(now, second.after)
      if (wasShown || !wasStored)
        assert.deepEqual(
          now,
          wasShown ? second.after : first.after,
          `kill ${round} of seed ${seed} lost a saved ${kind}`,
        )
      checkBooks(whole)
      const fresh = backupsOf(app).filter((path) => !opened.has(path))
      for (const path of fresh) {
        checkBooks(campaignIn(path))
        opened.add(path)
      }
      const got = kind === 'backup' ? fresh.length > 1 : wasStored
      ;(tally[kind] ??= { before: 0, unseen: 0, after: 0 })[wasShown ? 'after' : got ? 'unseen' : 'before']++
    }
    await survive(app)
    assert.deepEqual(app.errors, [])
    return { tally, backups: opened.size }
  } finally {
    await app.dispose()
  }
}
