import { expect, test } from '../support/app'
import { goTo, openCrew, openSample, saved } from '../support/campaign'
import { button, exported } from '../support/storage'

test('Undo takes back typing while there is some, and only then the payment before it', async ({ app }) => {
  const { page } = app
  await openSample(app)
  const before = await exported(app)
  await goTo(app, 'Ledger')
  const form = page.getByRole('form', { name: /^New entry/ })
  await form.getByLabel('Expense').fill('40')
  await button(page, 'Add entry').click()
  await saved(app)
  const paid = await exported(app)
  expect(paid.funds).not.toEqual(before.funds)

  const note = form.getByLabel('Note', { exact: true })
  for (const undo of [() => page.keyboard.press('ControlOrMeta+z'), () => app.menu('Undo')]) {
    await note.pressSequentially('x')
    await undo()
    await expect(note).toHaveValue('')
  }
  expect(await exported(app)).toEqual(paid)

  await note.blur()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(page.getByText(/^Undone/)).toBeVisible()
  expect(await exported(app)).toEqual(before)
})

test('Undo does not reach behind a form, and closes a dialog whose crew it takes away', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await openSample(app)
  await openCrew(app, 'The Magpies')
  await button(page, 'More for The Magpies').click()
  await page.getByRole('menuitem', { name: 'Duplicate' }).click()
  const copy = page.getByRole('heading', { level: 1, name: '(copy)' })
  await expect(copy).toBeAttached()

  await button(page, 'Recover').click()
  await expect(dialog).toBeVisible()
  await app.menu('Undo')
  await expect(page.getByText('Finish or cancel the open dialog first.')).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(copy).toBeAttached()

  await button(page, 'From another crew').click()
  await dialog.getByRole('combobox').focus()
  await app.menu('Undo')
  await expect(dialog).toBeHidden()
  await expect(copy).toHaveCount(0)
})
