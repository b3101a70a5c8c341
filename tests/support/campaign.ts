import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { campaignText } from '@shared/formats/campaignText'
import type { WholeCampaign } from '@shared/campaign/state'
import type { App } from './launch'

export async function openSample(app: App) {
  await app.page.getByRole('button', { name: 'Open sample campaign' }).click()
  await expect(app.page.getByRole('heading', { level: 1, name: 'The Halcyon Drift' })).toBeVisible()
}

/** Imports a campaign that was built in memory. */
export async function openCampaign(app: App, whole: WholeCampaign) {
  const path = join(app.folder, 'prepared.crewbook')
  await writeFile(path, campaignText(whole))
  await app.willOpen([path])
  await app.menu('Import files')
  await expect(app.page.getByRole('heading', { level: 1, name: whole.campaign.name })).toBeVisible({
    timeout: 60_000,
  })
}

export async function goTo(app: App, screen: string) {
  const link = app.page
    .getByRole('navigation', { name: 'Screens' })
    .getByRole('link', { name: screen, exact: true })
  await link.click()
  await expect(link).toHaveAttribute('aria-current', 'page')
}

/** Opens a crew's sheet from the sidebar. */
export async function openCrew(app: App, name: string, tab?: string) {
  await app.page.getByRole('navigation', { name: 'Active crews' }).getByRole('link', { name }).click()
  await expect(app.page.getByRole('heading', { level: 1, name })).toBeAttached()
  if (tab) await app.page.getByRole('tab', { name: tab }).click()
}

export const saved = (app: App) =>
  expect(app.page.getByRole('status', { includeHidden: true }).filter({ hasText: /^\s*Saved/ })).toBeVisible()
