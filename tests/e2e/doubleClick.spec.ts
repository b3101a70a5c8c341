import type { Locator } from '@playwright/test'
import { expect, test } from '../support/app'
import { openCrew, openSample } from '../support/campaign'
import { settle } from '../support/tour'

test('a double click opens a dialog and leaves it open, and deletes only one row', async ({ app }) => {
  const { page } = app
  const dialog = page.getByRole('dialog')

  /** As a hand does it: the screen has changed before the second click. */
  async function doubleClick(target: Locator) {
    await target.hover()
    for (const clickCount of [1, 2]) {
      await page.mouse.down({ clickCount })
      await page.mouse.up({ clickCount })
      await settle(app)
    }
  }

  await openSample(app)
  await openCrew(app, 'The Magpies')
  await doubleClick(page.getByRole('button', { name: 'Details of Ines' }))
  await expect(dialog.getByLabel('Name', { exact: true })).toBeFocused()

  const removers = dialog.getByRole('button', { name: /^Remove/ })
  const before = await removers.count()
  await doubleClick(removers.first())
  await expect(removers).toHaveCount(before - 1)

  await page.mouse.click(4, 4)
  await expect(dialog).toBeHidden()
})
