import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openSample } from '../support/campaign'

test('a license makes gear legal, until it is revoked and again once renewed', async ({ app }) => {
  const { page } = app
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  await openSample(app)
  await goTo(app, 'Licenses')
  await expect(page.getByText('LC 1: no')).toBeVisible()
  await expect(page.getByText('Illegal', { exact: true })).toBeVisible()
  await expectAccessible(page)

  await button('New license').click()
  await page.getByLabel('Name').fill('Demolition permit')
  await page.getByLabel('Holder').selectOption('Bram Halloran')
  await page.getByLabel('License class', { exact: true }).selectOption('LC 1')
  await page.getByLabel('Fee', { exact: true }).fill('25')
  await page.getByLabel('Term in months').fill('6')
  await expectAccessible(page)
  await button('Grant license').click()
  await expect(page.getByText('Breaching charge is legal now, owned by Bram Halloran.')).toBeVisible()
  await expect(page.getByText('Through Bram Halloran', { exact: true })).toBeVisible()
  await expect(page.getByText('$25.00 / 6 months')).toBeVisible()

  await button('More for Demolition permit').click()
  await page.getByRole('menuitem', { name: 'Revoke' }).click()
  await expect(page.getByText('Breaching charge is illegal, since no member can own it.')).toBeVisible()
  await page.getByRole('row', { name: 'Demolition permit' }).getByRole('button', { name: 'Renew' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Renew' }).click()
  await expect(page.getByText('LC 1: yes')).toBeVisible()

  const owner = page.getByLabel('Legal owner of Stun pistol')
  await owner.selectOption('Doctor Osei')
  await page.getByLabel('Own class of Doctor Osei').selectOption('LC 4')
  await expect(page.getByText('Stun pistol passed from Doctor Osei to Bram Halloran.')).toBeVisible()
})

test('a purchase follows reputation, warns of illegal gear, and undoes with its payment', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  const balance = page
    .getByRole('navigation', { name: 'Active crews' })
    .getByRole('link', { name: 'The Magpies' })
  await openSample(app)
  await goTo(app, 'Licenses')
  const before = await balance.textContent()

  await page.getByRole('button', { name: 'Buy gear' }).click()
  await dialog.getByLabel('Seller').selectOption('The Velvet Knives')
  await expect(dialog.getByText('The Velvet Knives will not sell to The Magpies.')).toBeVisible()
  await dialog.getByLabel('Seller').selectOption('The Lantern Synod')
  await dialog.getByLabel('Item').fill('Relic blade')
  await dialog.getByLabel('License class').selectOption('LC 0')
  await dialog.getByLabel('Quantity').fill('2')
  await dialog.getByLabel('List price, each').fill('50,000')
  await expect(dialog.getByText('This would be illegal')).toBeVisible()
  await expect(dialog.getByText('$100,000.00 list − $10,000.00 discount')).toBeVisible()
  await dialog.getByRole('button', { name: 'Buy' }).click()
  await expect(dialog.getByRole('alert')).toContainText('That costs $90,000.00')
  await expectAccessible(page)
  await dialog.getByLabel('Overdraw the fund').check()
  await dialog.getByRole('button', { name: 'Buy' }).click()
  await expect(page.getByLabel('Quantity of Relic blade')).toHaveValue('2')
  await expect(balance).toContainText('−$')

  await page.getByRole('button', { name: 'Undo' }).click()
  await expect(page.getByLabel('Quantity of Relic blade')).toHaveCount(0)
  await expect(balance).toHaveText(before!)
})
