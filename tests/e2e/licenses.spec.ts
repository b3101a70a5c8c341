import { expect, test } from '../support/app'
import { expectAccessible } from '../support/axe'
import { goTo, openCrew, openSample } from '../support/campaign'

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

test('gear is moved to another crew, and sold there', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  const quantity = page.getByLabel('Quantity of Stun pistol')
  async function open(entry: string) {
    await page.getByRole('button', { name: 'More for Stun pistol' }).click()
    await page.getByRole('menuitem', { name: entry }).click()
  }
  await openSample(app)
  await openCrew(app, 'The Magpies', 'Gear')
  await quantity.fill('5')
  await open('Move to another crew')
  await dialog.getByLabel('To').selectOption('Dock Nine Mob')
  await dialog.getByLabel('Quantity').fill('6')
  await page.keyboard.press('Enter')
  await expect(dialog.getByRole('alert')).toHaveText('Type a quantity from 1 to 5.')
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByLabel('Quantity').fill('2')
  await page.keyboard.press('Enter')
  await expect(quantity).toHaveValue('3')

  await openCrew(app, 'Dock Nine Mob', 'Gear')
  await expect(quantity).toHaveValue('2')
  await open('Sell')
  await dialog.getByLabel('List price, each').fill('300')
  await expect(dialog.getByText('50% of $600.00 list')).toBeVisible()
  await expectAccessible(page, '[role=dialog]')
  await dialog.getByRole('button', { name: 'Sell' }).click()
  await expect(quantity).toHaveCount(0)
  await goTo(app, 'Journal')
  await expect(page.getByRole('main').getByText(/Dock Nine Mob sold.*\$300\.00/)).toBeVisible()
})
