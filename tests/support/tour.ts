import { expect } from '@playwright/test'
import { sampleCampaign } from '@resources/sample'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignText } from '@shared/formats/campaignText'
import { SCREENS } from '@shared/ipc/menu'
import { goTo } from './campaign'
import type { App } from './launch'

/** Runs in the page. True if it stays the same while storage ends its work and late rows are drawn. */
async function staysStill() {
  let isStill = true
  const observer = new MutationObserver(() => (isStill = false))
  observer.observe(document.body, { childList: true, subtree: true })

  const opening = indexedDB.open('crewbook')
  await new Promise((resolve) => (opening.onsuccess = resolve))
  // It has to wait for every read and write that began before it.
  const last = opening.result.transaction([...opening.result.objectStoreNames], 'readwrite')
  await new Promise((resolve) => (last.oncomplete = resolve))
  opening.result.close()
  // What follows a frame has a shorter timer, and so comes first however slow the computer.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 50)))

  observer.disconnect()
  return isStill
}

/** Lets whatever a screen loads arrive and be drawn. */
export const settle = (app: App) =>
  expect
    .poll(
      async () => app.loading.size === 0 && (await app.page.evaluate(staysStill)) && app.loading.size === 0,
      {
        message: 'the page has settled',
        intervals: [10],
        timeout: 60_000,
      },
    )
    .toBe(true)

/** Visits every screen, each of its tabs, and each tab of the last crew's sheet. */
export async function tour(app: App, visit: (place: string) => Promise<unknown>) {
  const { page } = app
  async function visitTabs(place: string) {
    await settle(app)
    const tabs = await page.getByRole('tab').all()
    if (tabs.length === 0) await visit(place)
    for (const tab of tabs) {
      await tab.click()
      await expect(tab).toHaveAttribute('aria-selected', 'true')
      await settle(app)
      await visit(`${place} ${await tab.innerText()}`)
    }
  }
  for (const screen of SCREENS) {
    await goTo(app, screen)
    await visitTabs(screen)
  }
  await page.getByRole('navigation', { name: 'Active crews' }).getByRole('link').last().click()
  await expect(page.getByRole('tab', { name: 'Roster' })).toBeVisible()
  await visitTabs('Sheet')
}

/** Visits each page of the player view, and the first crew's sheet. */
export async function playerTour(app: App, visit: (place: string) => Promise<unknown>) {
  const pages = app.page.getByRole('navigation', { name: 'Pages' })
  await expect(app.page.locator('.player[aria-busy=false]')).toBeVisible()
  for (const link of await pages.getByRole('link').all()) {
    await link.click()
    await expect(link).toHaveAttribute('aria-current', 'page')
    await visit(await link.innerText())
  }
  await pages.getByRole('link', { name: 'Crews' }).click()
  await app.page.getByRole('main').getByRole('link').first().click()
  await expect(app.page.getByRole('heading', { name: 'Roster' })).toBeVisible()
  await visit('Sheet')
}

/** The sample campaign with its text rewritten. `owner` is the record or item that holds the field. */
export function rewrittenSample(rewrite: (text: string, field: string, owner: any) => string) {
  const document = JSON.parse(campaignText(sampleCampaign('sample')), function (field, value) {
    return typeof value === 'string' ? rewrite(value, field, this) : value
  })
  return readCampaignFile(new TextEncoder().encode(JSON.stringify(document)))
}
