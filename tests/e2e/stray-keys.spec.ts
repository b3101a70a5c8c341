import type { Locator } from '@playwright/test'
import { expect, test } from '../support/app'
import { goTo, openSample } from '../support/campaign'
import { arrive } from '../support/dialogTour'
import type { App } from '../support/launch'
import { pressTwice } from '../support/pace'
import { paste } from '../support/paste'
import { button, exported } from '../support/storage'
import { settle } from '../support/tour'

async function twice(app: App, control: Locator, key: string): Promise<void> {
  await control.focus()
  await pressTwice(app.page, key, () => settle(app))
  await settle(app)
}

async function hold(app: App, key: string): Promise<void> {
  for (let repeat = 0; repeat < 4; repeat++) {
    await app.page.keyboard.down(key)
    await settle(app)
  }
  await app.page.keyboard.up(key)
}

test.beforeEach(({ app }) => openSample(app))

test('a double Enter or Space acts once, except on a stepper', async ({ app }) => {
  const { page } = app
  await twice(app, button(page, 'Start session 8'), 'Space')
  await expect(button(page, 'Start session 9')).toBeVisible()

  await arrive(app, 'Ledger/Recurring')
  await twice(app, button(page, 'Delete Harbor towing retainer'), 'Enter')
  await expect(button(page, 'Delete Food and air')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(button(page, 'Delete Food and air')).toBeHidden()
  await twice(app, button(page, 'Undo'), 'Enter')
  await expect(button(page, 'Delete Harbor towing retainer')).toBeVisible()

  await goTo(app, 'Upkeep')
  await twice(app, page.getByRole('button', { name: 'Advance several' }), 'Enter')
  await expect(page.getByRole('dialog', { name: 'Advance several months' })).toBeVisible()
})

test('a key that is held on a menu item does not go on into its dialog', async ({ app }) => {
  const { page } = app
  await app.menu('Switch campaign')
  await page.getByRole('dialog').getByRole('button', { name: 'More for' }).click()
  await page.getByRole('menuitem', { name: 'Rename' }).focus()
  await hold(app, 'Space')
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('The Halcyon Drift')
})

test('a button that leads to another screen leaves the focus on none of its buttons', async ({ app }) => {
  await app.page.getByRole('button', { name: 'Review upkeep' }).press('Enter')
  await expect(app.page.getByRole('button', { name: 'Reopen last month' })).toBeVisible()
  await expect(app.page.getByRole('main')).toBeFocused()
})

async function openRecap(app: App): Promise<Locator> {
  await goTo(app, 'Journal')
  await button(app.page, 'Recap of session 7').click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog).toContainText('Where things stand')
  return dialog
}

test('Enter on the recap’s box for secrets shares nothing', async ({ app }) => {
  const before = await exported(app)
  const dialog = await openRecap(app)
  await dialog.getByRole('checkbox', { name: 'Include private' }).press('Enter')
  await settle(app)
  await expect(dialog).toBeVisible()
  await button(app.page, 'Cancel').click()
  expect(await exported(app)).toEqual(before)
})

test('one Escape does not throw away text that was pasted into a form', async ({ app }) => {
  const dialog = await openRecap(app)
  await dialog.getByText('Where things stand').click()
  await expect(dialog.locator('[contenteditable=true]')).toBeFocused()
  await paste(app, 'A long account. ')
  await app.page.keyboard.press('Escape')
  await expect(dialog.getByRole('alert')).toContainText('Press Escape again')
  await expect(dialog).toContainText('A long account.')
})

test('a held Undo takes back the typing and no more', async ({ app }) => {
  const { page } = app
  await button(page, 'Start session 8').click()
  const before = await exported(app)
  await arrive(app, 'The Magpies/Roster')
  await page.getByLabel('New member').pressSequentially('Ada')
  await page.keyboard.down('ControlOrMeta')
  await hold(app, 'z')
  await page.keyboard.up('ControlOrMeta')
  await expect(page.getByLabel('New member')).toHaveValue('')
  expect(await exported(app)).toEqual(before)
})

test('once Undo has taken back a field’s typing, the next one reaches the campaign', async ({ app }) => {
  const { page } = app
  await arrive(app, 'The Magpies/Roster')
  await page.getByLabel('ST of Wick').focus()
  await page.keyboard.type('15\n')
  await page.getByLabel('DX of Wick').focus()
  await page.keyboard.type('7')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('DX of Wick')).not.toHaveValue('7')
  await expect(page.getByLabel('ST of Wick')).toHaveValue('15')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByLabel('ST of Wick')).toHaveValue('8')
})

test('Undo in a list takes back the choice that is not saved yet', async ({ app }) => {
  const { page } = app
  await button(page, 'Start session 8').click()
  const before = await exported(app)
  await goTo(app, 'Jobs')
  const list = page.getByRole('combobox', { name: 'Crew', exact: true })
  await list.press('ArrowDown')
  await expect(page.getByText('Enter chooses this')).toBeVisible()
  await page.keyboard.down('ControlOrMeta')
  await hold(app, 'z')
  await page.keyboard.up('ControlOrMeta')
  await list.blur()
  expect(await exported(app)).toEqual(before)
})

test('keys that scroll leave a clock alone', async ({ app }) => {
  const { page } = app
  await goTo(app, 'Factions')
  const clock = page.getByRole('slider', { name: 'Call a general strike' })
  await clock.click()
  await expect(clock).toHaveAttribute('aria-valuenow', '3')
  await page.keyboard.press('ArrowDown')
  await settle(app)
  await expect(clock).toHaveAttribute('aria-valuenow', '3')

  for (const key of ['End', 'Home']) await clock.press(key)
  await hold(app, 'ArrowDown')
  await expect(clock).toHaveAttribute('aria-valuenow', '2')
})
