import { expect } from '@playwright/test'
import { sampleCampaign } from '@resources/sample'
import { readCampaignFile } from '@shared/formats/campaignFile'
import { campaignText } from '@shared/formats/campaignText'
import { SCREENS } from '@shared/menu'
import { goTo } from './campaign'
import type { App } from './launch'

/** Lets whatever a screen loads from storage arrive and be drawn. */
export const settle = (app: App) =>
  app.page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        let timer = setTimeout(resolve, 150)
        const wait = () => (
          clearTimeout(timer),
          (timer = setTimeout(() => (observer.disconnect(), resolve()), 150))
        )
        const observer = new MutationObserver(wait)
        observer.observe(document.body, { childList: true, subtree: true })
      }),
  )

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

/** The sample campaign with its text rewritten. `owner` is the record or item that holds the field. */
export function rewrittenSample(rewrite: (text: string, field: string, owner: any) => string) {
  const document = JSON.parse(campaignText(sampleCampaign('sample')), function (field, value) {
    return typeof value === 'string' ? rewrite(value, field, this) : value
  })
  return readCampaignFile(new TextEncoder().encode(JSON.stringify(document)))
}
