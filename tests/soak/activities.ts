import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { campaignText } from '@shared/formats/campaignText'
import type { WholeCampaign } from '@shared/campaign/state'
import { monthText } from '@shared/time/text'
import type { App } from '../support/launch'
import { button } from '../support/storage'

/** All that the activities change. The books follow from the month. */
export interface Standing {
  name: string
  month: number
}

/** One change, made ready up to the key press or click that starts it. */
export interface Attempt {
  after: Standing
  start(): Promise<unknown>
  /** Resolves as soon as the screen says that it is saved. */
  shown(): Promise<unknown>
}

type Activity = (app: App, now: Standing, name: string, base: WholeCampaign) => Promise<Attempt>

const go = (app: App, hash: string) => app.page.evaluate((to) => void (location.hash = to), hash)

/** Looks on every frame, since a locator's slower polling would miss the moments just after a save. */
const shows = (app: App, ...texts: string[]) =>
  app.page.waitForFunction((all) => all.every((text) => document.body.innerText.includes(text)), texts)

const edit: Activity = async (app, now, name) => {
  await go(app, '/settings')
  await app.page.getByLabel('Campaign name').fill(name)
  return {
    after: { ...now, name },
    start: () => app.page.keyboard.press('Enter'),
    shown: () => shows(app, name, 'Saved'),
  }
}

async function pressing(app: App, label: string) {
  await button(app.page, label).focus()
  return () => app.page.keyboard.press('Enter')
}

const upkeep: Activity = async (app, now, _name, base) => {
  await go(app, '/overview')
  await app.page.getByRole('heading', { level: 1, name: now.name }).waitFor()
  await go(app, '/upkeep')
  const month = now.month + 1
  return {
    after: { ...now, month },
    start: await pressing(app, 'Close month'),
    shown: () => shows(app, `${monthText(base.campaign.calendar, month)} · session`, 'Saved'),
  }
}

const replace: Activity = async (app, _now, name, base) => {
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

const backup: Activity = async (app, now, name, base) => {
  // A campaign that has not changed is not written again.
  const change = await edit(app, now, name, base)
  await Promise.all([change.shown(), change.start()])
  await go(app, '/settings?tab=Backups')
  const start = await pressing(app, 'Back up now')
  const watch = await app.page.evaluateHandle(watchBackup)
  return { after: change.after, start, shown: () => watch.evaluate(({ done }) => done) }
}

export const ACTIVITIES = { edit, upkeep, import: replace, backup }
