import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openSample } from '../support/campaign'

test('works out the odds in a worker without changing anything, and adds opposition from typed words', async ({
  app,
}) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await openSample(app)
  await goTo(app, 'Encounter')
  await button('Odds of Trouble at the fuel depot').click()
  await expect(page.getByRole('dialog')).toContainText(/\d+% ± \d+ to win/)
  await expect(page.getByRole('dialog').getByRole('row', { name: /The Magpies/ })).toBeVisible()
  await expectAccessible(page)
  await button('Close').click()
  await expect(button('Undo')).toBeDisabled()

  await button('Start Trouble at the fuel depot').click()
  await expect(page.getByRole('region', { name: 'Green guards' })).toBeVisible()
  await page.keyboard.press('ControlOrMeta+k')
  await page.getByRole('dialog').getByRole('combobox').fill('40 veteran marines')
  await expect(page.getByRole('option').first()).toContainText('Add 40 veteran marines')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Veteran marines' })).toContainText('40 of 40')
  await button('Keep Veteran marines after the fight').hover()
  await expect(page.getByRole('tooltip')).toBeVisible()
  await expectAccessible(page)
  await button('Keep Veteran marines after the fight').click()
  await button('End encounter').click()
  await expect(page.getByRole('checkbox', { name: 'Veteran marines' })).toBeVisible()
  await expect(page.getByRole('checkbox', { name: 'Green guards' })).toHaveCount(0)
})
