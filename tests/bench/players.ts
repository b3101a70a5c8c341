import { fillCell } from '../support/figureCell'
import { timeSave } from './files'
import { button, click, firstCrew, type Rows } from './rows'
import { timeAcross } from './stopwatch'

export const players: Rows = async (bench) => {
  const { app, page, repeat, time } = bench
  await firstCrew(page).click()
  await repeat(
    'Open the player window',
    null,
    () => time({ shows: '.toolbar', text: 'Title card' }, () => click(button(page, 'Open player window'))),
    1,
  )
  const screen = await app.playerPage()
  await button(page, 'Show to players').click()
  await screen.getByRole('heading', { name: 'Roster' }).waitFor()
  await repeat('The player window shows a change', [0.5, 0.8], async (run) => {
    const text = String(71 + run)
    await fillCell(page.getByLabel(/^ST of/).first(), text)
    return timeAcross(page, screen, { shows: 'td[data-label=ST]', text }, () => page.keyboard.press('Enter'))
  })
  await button(page, /^Player window:/).click()
  await page.getByRole('menuitem', { name: 'Close player window' }).click()

  const samples = { preview: [] as number[], save: [] as number[] }
  for (let run = 0; run < 3; run++) {
    await page.locator('.sidebar .campaign').click()
    const item = page.getByRole('menuitem', { name: 'Publish for players…' })
    samples.preview.push(await time({ shows: '.preview h1' }, () => item.click()))
    samples.save.push(await timeSave(bench, () => button(page, 'Save page').click()))
    await page.getByRole('dialog').waitFor({ state: 'hidden' })
  }
  bench.record('Publish for players: the preview', [3, 15], samples.preview)
  bench.record('Publish for players: the page on disk', [3, 15], samples.save)
}
