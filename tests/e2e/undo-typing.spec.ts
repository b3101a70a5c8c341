import { expect, test } from '../support/app'
import { goTo, openSample, saved } from '../support/campaign'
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
