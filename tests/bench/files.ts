import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { goTo } from '../support/campaign'
import { openPrint, printDialog } from '../support/print'
import { type Bench, button, firstCrew, type Rows, type Target } from './rows'
import { timeOutside } from './stopwatch'

/** From a click or key press until the file that it saves is on disk. */
export async function timeSave({ app, page }: Bench, act: () => Promise<unknown>) {
  const folder = dirname(await app.willSave())
  // Until it is whole, the file has a temporary name that ends in digits.
  return timeOutside(page, act, () => readdirSync(folder).some((name) => /\.[a-z]+$/.test(name)))
}

export const pdfs: Rows = async (bench) => {
  const { app, page, repeat } = bench
  async function pdf(
    label: string,
    target: Target | null,
    runs: number,
    Document: string,
    pick?: 'one' | 'all',
  ) {
    const sample = async () => {
      const dialog = await openPrint(app, { Document })
      if (pick) await dialog.getByRole('button', { name: pick === 'all' ? 'All' : 'None' }).click()
      if (pick === 'one') await dialog.getByRole('checkbox').first().check()
      await dialog.getByText(/Page 1 of/).waitFor()
      const ms = await timeSave(bench, () => button(page, 'Save PDF').click())
      await printDialog(app).waitFor({ state: 'hidden' })
      return ms
    }
    await repeat(label, target, sample, runs)
  }

  await firstCrew(page).click()
  await repeat('Preview one crew’s PDF', null, async () => {
    const ms = await bench.time({ shows: '[role=dialog]', text: 'Page 1 of' }, () =>
      button(page, 'Print').click(),
    )
    await page.keyboard.press('Escape')
    return ms
  })
  // The target is for a sheet of a few pages. A roster of thousands makes a book.
  await pdf(
    'One crew’s PDF on disk',
    bench.shape.rows / bench.shape.crews > 100 ? null : [2.5, 3],
    5,
    'Crew sheet',
    'one',
  )
  await pdf('PDF: a blank sheet', null, 3, 'Blank crew sheet')
  await pdf('PDF: a monthly statement', null, 3, 'Monthly statement', 'one')
  await pdf('PDF: a morale card', null, 3, 'Ship’s morale card', 'one')
  await pdf('PDF: the reputation grid', [1.5, 20], 3, 'Reputation grid')
  await pdf('PDF: every crew', [8, 120], 1, 'Crew sheet', 'all')
}

export const exporting: Rows = async (bench) => {
  const { app, page, repeat, time } = bench
  await goTo(app, 'Overview')
  await page.keyboard.down('ControlOrMeta')
  await repeat('Export the campaign', [1, 10], () => timeSave(bench, () => page.keyboard.press('e')), 5)
  await page.keyboard.up('ControlOrMeta')

  await goTo(app, 'Settings')
  await page.getByRole('tab', { name: 'Backups' }).click()
  await repeat(
    'Back up',
    null,
    () => time({ shows: '.toast', text: 'Backed up' }, () => button(page, 'Back up now').click()),
    1,
  )
}
