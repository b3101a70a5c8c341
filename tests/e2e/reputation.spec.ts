import { createFaction } from '@shared/standing/commands/factions'
import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openSample, saved } from '../support/campaign'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'

const row = (app: App, faction: string) => app.page.getByRole('row').filter({ hasText: faction })
const cell = (app: App, faction: string, column: number) =>
  row(app, faction).getByRole('gridcell').nth(column)
const active = (app: App) => app.page.getByRole('grid').getByRole('textbox')
const button = (app: App, name: string) => app.page.getByRole('button', { name, exact: true })

function campaignOf(crews: number, factions: number) {
  const table = new TestCampaign()
  for (let index = 1; index <= crews; index++) table.addCrew(`Crew ${index}`)
  for (let index = 1; index <= factions; index++) table.run(createFaction, { name: `Faction ${index}` })
  return table.whole
}

test('the grid is edited by keyboard, keeps 0 apart from not met, and survives a restart', async ({
  app,
}) => {
  await openCampaign(app, campaignOf(2, 3))
  await goTo(app, 'Reputation')
  await cell(app, 'Faction 1', 0).click()
  await app.page.keyboard.type('-3\n0\n9\n')
  await expect(app.page.getByRole('alert')).toContainText('from −5 to +5')
  await expect(active(app)).toHaveAccessibleName('Crew 1 with Faction 3')
  for (const key of ['Escape', 'ArrowRight', '4', 'Enter']) await app.page.keyboard.press(key)
  await expect(active(app)).toHaveValue('+4 Honored')
  for (const key of ['Shift+ArrowUp', 'Shift+ArrowUp']) await app.page.keyboard.press(key)
  await expect(active(app)).toHaveValue('+5 Revered')
  await saved(app)

  await app.restart()
  await goTo(app, 'Reputation')
  await expect(active(app)).toHaveValue('−3 Hostile')
  await expect(row(app, 'Faction 2').getByRole('gridcell')).toHaveText(['0 Neutral', 'Not met'])
  await expect(row(app, 'Faction 3').getByRole('gridcell')).toHaveText(['Not met', '+5 Revered'])
})

test('a pasted block fills the grid as one step, or not at all', async ({ app }) => {
  await openCampaign(app, campaignOf(2, 3))
  await goTo(app, 'Reputation')
  const paste = (text: string) =>
    active(app).evaluate((input, text) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', text)
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
    }, text)
  await paste('1\t2\r\n3\t7\r\n')
  await expect(app.page.getByText('Nothing was pasted. Row 2, column 2')).toBeVisible()
  await paste('1\t2\r\n\t-4\r\n')
  await expect(row(app, 'Faction 2').getByRole('gridcell')).toHaveText(['Not met', '−4 Hated'])
  await button(app, 'Undo').click()
  await expect(active(app)).toHaveValue('Not met')
})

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

test('a new faction is met, given a rival, and a change knocks on with its reason', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await goTo(app, 'Reputation')
  await button(app, 'New faction').click()
  await page.getByLabel('Name').fill('Port Police')
  await page.getByLabel('Kind', { exact: true }).selectOption('Authority')
  await button(app, 'Add faction').click()

  await button(app, 'Edit faction').click()
  await page.getByLabel('Another faction').selectOption('Orrery Combine')
  await button(app, 'Add rival').click()
  await expect(page.getByLabel('Tie with Orrery Combine', { exact: true })).toBeVisible()
  await expectAccessible(page)
  await button(app, 'Done').click()

  await cell(app, 'Port Police', 1).click()
  await expect(active(app)).toHaveAccessibleName('Resolute’s Company with Port Police')
  await button(app, 'Meet at +1').click()
  await button(app, '+4 Honored').click()
  await page.getByLabel('Reason: +1 to +4').fill('Lent them a shuttle')
  await expect(page.getByLabel('Orrery Combine (rival): +2 to 0')).toBeChecked()
  await expectAccessible(page)
  await button(app, 'Apply changes').click()
  await cell(app, 'Orrery Combine', 1).click()
  await expect(active(app)).toHaveValue('0 Neutral')
  await expect(page.getByText('As a rival of Port Police')).toBeVisible()
  await cell(app, 'Port Police', 1).click()
  await expect(page.getByLabel('Reason: +1 to +4')).toHaveValue('Lent them a shuttle')

  await button(app, 'Edit faction').click()
  await button(app, 'Delete faction').click()
  await expect(row(app, 'Port Police')).toHaveCount(0)
  await button(app, 'Undo').click()
  await expect(active(app)).toHaveValue('+4 Honored')
})

test('factions are sorted, grouped, filtered and searched', async ({ app }) => {
  const { page } = app
  const names = page.getByRole('rowheader')
  await openSample(app)
  await goTo(app, 'Reputation')
  await page.getByLabel('Order of factions').selectOption('Friendliest to The Magpies')
  await expect(names.first()).toHaveText('Dockers’ Mutual')
  await expect(names.last()).toHaveText('House Castellane')
  await cell(app, 'Dockers’ Mutual', 3).click()
  await active(app).fill('-5')
  await page.keyboard.press('End')
  await expect(names.nth(6)).toHaveText('Dockers’ Mutual')
  await expect(active(app)).toBeFocused()
  await page.getByLabel('Group by kind').check()
  await page.getByLabel('Kind of faction').selectOption('Criminal')
  await expect(names).toHaveText(['Criminal', 'The Velvet Knives'])
  await page.getByLabel('Find a faction or crew').fill('magpies')
  await expect(page.getByRole('columnheader')).toHaveText(['Faction', 'The Magpies'])
})
