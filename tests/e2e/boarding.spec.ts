import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openSample } from '../support/campaign'

test('a boarding is fought by keyboard, and its result returns to the battle', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last()
  async function enter(prompt: string, dice: string) {
    await expect(dialog.getByRole('group', { name: prompt, exact: true })).toBeVisible()
    await expect(dialog.getByLabel('Your dice')).toBeFocused()
    await page.keyboard.type(dice)
    await page.keyboard.press('Enter')
  }
  await openSample(app)
  await goTo(app, 'Ships')
  await button('Start battle').click()
  await dialog.getByRole('button', { name: 'Start battle' }).click()
  await button('Add enemy').click()
  await page.getByRole('menuitem', { name: 'Scavenger skiff' }).click()
  await button('Scavenger skiff').click()
  await page.getByRole('region', { name: 'Triggers' }).getByRole('button', { name: 'Boarded' }).click()
  await page.getByLabel('Your dice').fill('20')
  await page.keyboard.press('Enter')
  await button('Fight it out').click()
  await dialog.getByLabel('Boarded from').selectOption({ label: 'Resolute' })
  await expect(dialog).toContainText('Length of pipe 11')
  await expectAccessible(page)
  await button('Start encounter').click()

  await page
    .getByRole('region', { name: 'Resolute’s Company' })
    .getByRole('button', { name: 'Attack' })
    .press('Enter')
  await enter('Target', '8')
  await enter('Dodge', '16')
  await expect(dialog.getByRole('group', { name: 'Damage', exact: true })).toBeVisible()
  await dialog.getByLabel('Modifiers').fill('+20')
  await dialog.getByLabel('Your dice').focus()
  await enter('Damage', '')
  for (const name of ['Split evenly', 'Done']) {
    await expect(dialog.getByRole('button', { name })).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await expect(page.getByText('Friendly side holds the field')).toBeVisible()
  await button('End encounter').click()
  await expect(page.getByRole('region', { name: 'Scavenger skiff' })).toContainText('Surrendered')
})
