import { expect, type Page } from '@playwright/test'
import { fillCell } from './figureCell'

/** One of the big numbers above a money screen. */
export const figure = (page: Page, label: string) => page.locator(`dt:text-is("${label}") + dd`).first()

export function moneyPage(page: Page) {
  const dialog = page.getByRole('dialog')
  const button = (name: string) => page.getByRole('button', { name, exact: true })
  const field = (label: string) => page.getByLabel(label, { exact: true })

  async function type(label: string, text: string) {
    await fillCell(field(label), text)
    await page.keyboard.press('Enter')
  }

  async function addEntry(category: string, note: string, side: 'Income' | 'Expense', amount: string) {
    await field('Category').fill(category)
    await field('Note').fill(note)
    await type(side, amount)
    await expect(field(side)).toHaveValue('')
  }

  /** Opens a dialog, fills it in and submits it. A value in brackets is picked from a list. */
  async function submit(opener: string, values: Record<string, string | [string]>, action = opener) {
    await button(opener).first().click()
    for (const [label, value] of Object.entries(values)) {
      const control = dialog.getByLabel(label, { exact: true })
      await (typeof value === 'string' ? control.fill(value) : control.selectOption({ label: value[0] }))
    }
    await dialog.getByRole('button', { name: action, exact: true }).click()
    await expect(dialog).toBeHidden()
  }

  return { dialog, button, type, addEntry, submit }
}
