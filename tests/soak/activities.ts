import assert from 'node:assert/strict'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { campaignText } from '@shared/formats/campaignText'
import type { WholeCampaign } from '@shared/campaign/state'
import { monthText } from '@shared/time/text'
import type { App } from '../support/launch'
import { backupsOf, exported } from '../support/storage'
import { type Attempt, go, killDuring, pressing, shows, timeWhole, type Trial } from './attempt'
import { base, checkBooks } from './books'

/** All that the activities change. The books follow from the month. */
interface Standing {
  name: string
  month: number
}

type Activity = (app: App, now: Standing, name: string) => Promise<Attempt & { after: Standing }>

const standingOf = ({ campaign: { name, month } }: WholeCampaign): Standing => ({ name, month })

const edit: Activity = async (app, now, name) => {
  await go(app, '/settings')
  await app.page.getByLabel('Campaign name').fill(name)
  return {
    after: { ...now, name },
    start: () => app.page.keyboard.press('Enter'),
    shown: () => shows(app, name, 'Saved'),
  }
}

const upkeep: Activity = async (app, now) => {
  await go(app, '/overview')
  await app.page.getByRole('heading', { level: 1, name: now.name }).waitFor()
  await go(app, '/upkeep')
  const month = now.month + 1
  return {
    after: { ...now, month },
    start: await pressing(app, 'Close month'),
    shown: () => shows(app, `What closing ${monthText(base.campaign.calendar, month)} will do`, 'Saved'),
  }
}

const replace: Activity = async (app, _now, name) => {
  const path = join(app.folder, 'replacement.crewbook')
  writeFileSync(path, campaignText({ ...base, campaign: { ...base.campaign, name } }))
  await app.willOpen([path])
  await app.menu('Import files')
  return {
    after: { name, month: base.campaign.month },
    start: await pressing(app, 'Replace mine'),
    // The question names the file's campaign too, so only the heading tells that it is stored.
    shown: () => app.page.waitForFunction((text) => document.querySelector('h1')?.innerText === text, name),
  }
}

/** Runs in the page. It sees every change, since a short backup can begin and end between two frames. */
function watchBackup() {
  let hasBegun = false
  const done = new Promise<void>((resolve) => {
    const observer = new MutationObserver(() => {
      const isBusy = document.body.textContent!.includes('Backing up…')
      hasBegun ||= isBusy
      if (isBusy || !hasBegun) return
      observer.disconnect()
      resolve()
    })
    observer.observe(document.body, { childList: true, characterData: true, subtree: true })
  })
  return { done }
}

const backup: Activity = async (app, now, name) => {
  // A campaign that has not changed is not written again.
  const change = await edit(app, now, name)
  await timeWhole(change)
  await go(app, '/settings?tab=Backups')
  const start = await pressing(app, 'Back up now')
  const watch = await app.page.evaluateHandle(watchBackup)
  return { after: change.after, start, shown: () => watch.evaluate(({ done }) => done) }
}

/** After a kill the campaign stands as before the change or as after it, and as after if that was shown. */
const beforeOrAfter =
  (prepare: Activity): Trial =>
  async ({ app, share, label }) => {
    const first = await prepare(app, standingOf(await exported(app)), `${label}a`)
    const duration = await timeWhole(first)
    const second = await prepare(app, first.after, `${label}b`)
    const earlier = new Set(backupsOf(app))
    const { wasShown, whole } = await killDuring(app, second, duration * share)

    const isAfter = isDeepStrictEqual(standingOf(whole), second.after)
    if (wasShown || !isAfter)
      assert.deepEqual(
        standingOf(whole),
        (wasShown ? second : first).after,
        `${label}: a saved change was lost`,
      )
    checkBooks(whole)
    return {
      wasShown,
      wasStored: prepare === backup ? backupsOf(app).some((path) => !earlier.has(path)) : isAfter,
    }
  }

export const ACTIVITIES = {
  edit: beforeOrAfter(edit),
  upkeep: beforeOrAfter(upkeep),
  backup: beforeOrAfter(backup),
  import: beforeOrAfter(replace),
}
