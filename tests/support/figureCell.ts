import type { Locator } from '@playwright/test'

/** A figure in a table is text until it has the focus. This types into it, and leaves the cursor there. */
export async function fillCell(cell: Locator, text: string) {
  await cell.focus()
  await cell.fill(text)
}

/** What a cell shows, whether it is text or a field by now. For `expect.poll`. */
export const shownIn = (cell: Locator) => () =>
  cell.evaluate((each) => (each instanceof HTMLInputElement ? each.value : each.textContent!.trim()))
