import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { openCampaign, openCrew, openSample } from '../support/campaign'
import { World } from '../support/world'

test('a ship and its sub-crew each pay for a style, unless one wears the other’s', async ({ app }) => {
  const { page } = app
  await openSample(app)
  await openCrew(app, 'Resolute’s Company', 'Appearance')
  await expect(page.getByRole('radio')).toHaveCount(10)
  await expect(page.getByText('$2,700.00 a month.')).toBeVisible()
  await expectAccessible(page)
  await openCrew(app, 'Engine Room', 'Appearance')
  await expect(page.getByText('$540.00 a month.')).toBeVisible()
  await page.getByRole('radio', { name: /^As its parent/ }).check()
  await expect(page.getByRole('heading', { name: 'Looks Professional' })).toBeVisible()
})

test('a crew resumes its style, changes it, dresses for a ball and produces a gizmo', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const looks = (style: string) => expect(page.getByRole('heading', { name: `Looks ${style}` })).toBeVisible()
  const world = new World().fund(100_000)
  world.edit((tx) => void tx.patch('crews', world.crewId, { styleId: 'tough', styleLapsed: true }))
  await openCampaign(app, world.whole)
  await openCrew(app, 'Crew', 'Appearance')
  await looks('Ragtag')
  await button('Resume Tough').click()
  await looks('Tough')

  await page.getByRole('radio', { name: /^Aristocratic/ }).check()
  await expect(page.getByText('Aristocratic needs 3 more servants')).toBeVisible()
  await button('Temporary look').click()
  await page.getByRole('combobox', { name: 'Style' }).selectOption('Aristocratic')
  await button('Buy the look').click()
  await expect(page.getByRole('alert')).toContainText('clothier')
  await page.getByLabel('They have been to a clothier').check()
  await expectAccessible(page)
  await button('Buy the look').click()
  await looks('Aristocratic')
  await expect(page.getByRole('navigation', { name: 'Active crews' })).toContainText('$100')
  await button('End the look').click()

  await page.getByRole('radio', { name: /^Scientific/ }).check()
  await expect(page.getByText('A Memetics roll can help')).toBeVisible()
  await button('Memetics roll').click()
  await page.getByLabel('Modifier').fill('-2')
  await page.getByLabel('Your dice').fill('11')
  await expectAccessible(page)
  await button('Use my dice').click()
  await expect(page.getByText('Failure by 3')).toBeVisible()
  await button('Done').click()

  await button('Produce a gizmo').click()
  await expect(page.getByRole('dialog')).toBeVisible()
  await expectAccessible(page)
  await button('Produce it').click()
  await expect(page.getByText('Gizmo used until the next game session')).toBeVisible()
})
