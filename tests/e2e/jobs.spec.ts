import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCampaign, openCrew, openSample } from '../support/campaign'
import { World } from '../support/world'

test('a job is offered, pitched for, accepted and settled, and one undo unsettles it', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const panel = page.getByRole('region', { name: 'Selected job' })
  const fund = page.getByRole('navigation', { name: 'Active crews' })
  const world = new World()
  world.wear('freakish')
  world.faction('Guild', 1)
  world.faction('Barons')
  await openCampaign(app, world.whole)
  await goTo(app, 'Jobs')

  await button('New job').click()
  await dialog.getByLabel('Name').fill('Lift the ledgers')
  await dialog.getByLabel('Crew').selectOption('Crew')
  await dialog.getByLabel('Client').selectOption('Guild')
  await dialog.getByLabel('Target').selectOption('Barons')
  await dialog.getByLabel('Reward').fill('1,800')
  await dialog.getByLabel('XP').fill('4')
  await button('Add job').click()
  await expect(panel.getByText('They look Freakish')).toBeVisible()

  await button('Pitch').click()
  await dialog.getByLabel('Your dice').fill('2 3 3')
  await page.keyboard.press('Enter')
  await button('Done').click()
  await expect(panel.getByText('Success by 2')).toBeVisible()
  await panel.getByLabel('Reward').fill('2000')
  await button('Accept').click()
  await expectAccessible(page)

  await button('Settle').click()
  await dialog.getByLabel('Pay out in shares').fill('800')
  await expect(dialog.getByText('Guild raised its opinion of Crew from +1 to +2')).toBeVisible()
  await expect(dialog.getByText('Barons lowered its opinion of Crew from 0 to −1')).toBeVisible()
  await expectAccessible(page)
  await button('Settle job').click()
  await expect(panel.getByText('Succeeded')).toBeVisible()
  await expect(fund).toContainText('$1,200')

  await button('Undo').click()
  await expect(panel.getByText('Accepted')).toBeVisible()
  await expect(fund).not.toContainText('$1,200')
  await goTo(app, 'Reputation')
  await expect(page.getByRole('grid').getByRole('textbox')).toHaveValue('Not met')
})

test('a promoted foe gives the XP that buys an ally', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const dialog = page.getByRole('dialog')
  const known = page.getByRole('table', { name: 'Friends and foes', exact: true })
  await openSample(app)
  await openCrew(app, 'The Magpies', 'Contacts')
  await expectAccessible(page)

  await button('Promote The Gray Tutor').click()
  await dialog.getByLabel('Point value').fill('500')
  await dialog.getByLabel('Gained in play').check()
  await button('Promote').click()
  await expect(known.getByRole('row', { name: 'The Gray Tutor' })).toContainText('Gained in play')
  await expect(button('Promote The Gray Tutor')).toHaveCount(0)

  await button('Edit Auntie Perpetua').click()
  await dialog.getByLabel('Relation').selectOption('Enemy')
  await expect(dialog.getByLabel('Gained in play')).toBeChecked()
  await dialog.getByLabel('Relation').selectOption('Ally')
  await dialog.getByLabel('Point value').fill('900')
  await dialog.getByLabel('Buy with crew XP').check()
  await button('Apply').click()
  await expect(dialog.getByRole('alert')).toContainText('That costs 900 XP')
  await dialog.getByLabel('Point value').fill('500')
  await button('Apply').click()
  await expect(known.getByRole('row', { name: 'Auntie Perpetua' })).toContainText('Bought with XP')
})
