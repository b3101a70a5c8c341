import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openSample } from '../support/campaign'
import { arrive, followWays, WAYS } from '../support/dialogTour'
import type { App } from '../support/launch'
import { TestCampaign } from '../support/testCampaign'

test.describe.configure({ timeout: 300_000 })

const press = (app: App, name: string) => app.page.getByRole('button', { name }).last().click()

/** The screen behind has its own test. */
const check = (app: App, ways: string[]) =>
  followWays(app, ways, (step) =>
    test.step(step, () => expectAccessible(app.page, '[role=dialog], [role=menu]')),
  )

test('the dialogs and menus of every screen are accessible, and work by keyboard', async ({ app }) => {
  await openSample(app)
  for (const [start, ways] of Object.entries(WAYS)) {
    await arrive(app, start)
    await check(app, ways)
  }
  await arrive(app, 'The Magpies/Gear')
  await press(app, 'More for Salvage')
  await app.page.getByRole('menuitem', { name: 'Revoke' }).click()
  await check(app, ['Renew'])
  await goTo(app, 'Journal')
  await app.page.getByLabel('New note').pressSequentially('A note\n')
  await expect(app.page.getByText('A note', { exact: true })).toBeVisible()
  await check(app, ['Edit note', 'The Halcyon Drift > Switch campaign'])
})

test('so are those of an encounter', async ({ app }) => {
  const table = new TestCampaign()
  table.addCrew('Mob', [{ name: 'Rioters', count: 29 }, { name: 'Old Tom' }])
  table.addCrew('Watch', [{ name: 'Guards', count: 4 }])
  await openCampaign(app, table.whole)
  await goTo(app, 'Encounter')
  await app.page.getByRole('checkbox', { name: 'Mob' }).check()
  await press(app, 'Start encounter')
  await press(app, 'Hit')
  await app.page.getByLabel('Damage', { exact: true }).fill('21')
  await press(app, 'Apply hit')
  await check(app, [
    'Choose who',
    'Add crews',
    'Pass time',
    'More for Mob > Set armor',
    'More for Rioters > Only some',
  ])
})

test('so are those of a ship and a battle', async ({ app }) => {
  await openSample(app)
  await goTo(app, 'Ships')
  await app.page.getByRole('link', { name: 'Resolute', exact: true }).click()
  await check(app, ['New station', 'Post someone'])
  await press(app, 'All ships')
  await press(app, 'Start battle')
  await expect(app.page.getByRole('dialog')).toBeVisible()
  await press(app, 'Start battle')
  await check(app, ['Add ship', 'More for Resolute', 'Whole crew'])
})
