import { createGoal } from '@shared/goals/commands/goals'
import { createJob } from '@shared/jobs/commands/jobs'
import { createPlace } from '@shared/places/commands/places'
import { addRoute } from '@shared/places/commands/routes'
import { setLocation } from '@shared/places/commands/travel'
import { expect, test } from '../support/app'
import { goTo, openCampaign } from '../support/campaign'
import { World } from '../support/world'

test('a journey stops for the faction turn and a full clock, goes on, and is one Undo', async ({ app }) => {
  const world = new World()
  const [fromId, toId] = [world.run(createPlace, { name: 'Port' }), world.run(createPlace, { name: 'Moon' })]
  world.run(addRoute, { fromId, toId, days: 35 })
  world.run(setLocation, { travelerId: world.crewId, placeId: fromId })
  world.run(createJob, { name: 'Deliver the pod', deadline: { month: 0, day: 19 } })
  world.run(createGoal, { name: 'Blockade', pace: 'roll', filled: 3 })
  await openCampaign(app, world.whole)
  const { page } = app
  const dialog = page.getByRole('dialog')
  const press = (name: string) => page.getByRole('button', { name }).last().click()
  const expectToday = (date: string) =>
    expect(page.getByRole('link', { name: `${date} 2400 · session` })).toBeVisible()

  await goTo(app, 'Places')
  await press('Travel')
  await dialog.getByLabel('To', { exact: true }).selectOption('Moon')
  await expect(dialog).toContainText(/Deliver the pod.*Will be missed.*The factions move.*Stops here/)
  await press('Set out')
  await expectToday('31 January')

  await page.getByLabel('Dice for Blockade').fill('3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Faction turn' })).toContainText('Fills')
  await press('Close month')
  await expectToday('1 February')
  await press('What came of it?')
  await dialog.getByLabel('What happened').fill('The port is shut.')
  await press('Record it')
  await press('Done')
  await press('Go on')
  await expect(page.getByText('Crew arrived at Moon.')).toBeVisible()
  await expectToday('5 February')

  await app.menu('Undo')
  await expectToday('1 January')
  await goTo(app, 'Places')
  await expect(page.getByRole('button', { name: 'At Port' })).toBeVisible()

  await press('Pass time')
  await press('To the next thing due')
  await press('Pass 18 days')
  await expectToday('19 January')
})
