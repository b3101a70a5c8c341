import { createFaction } from '@shared/standing/commands/factions'
import { expect, test } from '../support/app'
import { goTo, openCampaign } from '../support/campaign'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'

const row = (app: App, faction: string) => app.page.getByRole('row').filter({ hasText: faction })
const cell = (app: App, faction: string, column: number) =>
  row(app, faction).getByRole('gridcell').nth(column)
const active = (app: App) => app.page.getByRole('grid').getByRole('textbox')

function campaignOf(crews: number, factions: number) {
  const table = new TestCampaign()
  for (let index = 1; index <= crews; index++) table.addCrew(`Crew ${index}`)
  for (let index = 1; index <= factions; index++) table.run(createFaction, { name: `Faction ${index}` })
  return table.whole
}

test('a large grid draws only what is visible, under sticky headers', async ({ app }) => {
  await openCampaign(app, campaignOf(40, 100))
  await goTo(app, 'Reputation')
  await cell(app, 'Faction 2', 1).first().click()
  for (const key of ['End', 'Control+ArrowDown']) await app.page.keyboard.press(key)
  await expect(active(app)).toHaveAccessibleName('Crew 40 with Faction 100')
  await expect(active(app)).toBeFocused()
  await expect(active(app)).toBeInViewport()
  await expect(app.page.getByRole('columnheader', { name: 'Crew 40' })).toBeInViewport()
  await expect(app.page.getByRole('rowheader', { name: 'Faction 100' })).toBeInViewport()
  expect(await app.page.getByRole('gridcell').count()).toBeLessThan(200)
})
