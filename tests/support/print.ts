import { expect } from '@playwright/test'
import type { App } from './launch'
import { readPdf } from './pdf'

export const printDialog = (app: App) => app.page.getByRole('dialog', { name: 'Print' })

/** Opens the print dialog from the menu. `choices` are options by the label of their field. */
export async function openPrint(app: App, choices: Record<string, string> = {}, only?: string[]) {
  await app.menu('Print or save as PDF')
  const dialog = printDialog(app)
  for (const [name, label] of Object.entries(choices))
    await dialog.getByRole('combobox', { name }).selectOption({ label })
  if (only) await dialog.getByRole('button', { name: 'None' }).click()
  for (const name of only ?? []) await dialog.getByRole('checkbox', { name }).check()
  return dialog
}

/** Saves what the open dialog shows. `flat` is the text with no line breaks. */
export async function savePdf(app: App) {
  const save = printDialog(app).getByRole('button', { name: 'Save PDF' })
  const { path, bytes } = await app.save(`${crypto.randomUUID()}.pdf`, () => save.click())
  await expect(printDialog(app)).toBeHidden()
  const pdf = await readPdf(path)
  return { ...pdf, bytes, flat: pdf.text.replace(/\s+/g, ' ') }
}

export async function print(app: App, choices?: Record<string, string>, only?: string[]) {
  await openPrint(app, choices, only)
  return savePdf(app)
}
