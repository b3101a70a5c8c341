import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { seededChance } from '@shared/campaign/workbench'
import { SHAPES } from './campaigns'
import { timeSave } from './files'
import { button, KEYSTROKE, type Rows, SAVED } from './rows'

const SYLLABLES = 'ka re ti on sa ble qu ill dor en the mar ve lo shi pe an ur'.split(' ')

/** Pages of 3 kB with ten links each. */
function writeNotes(root: string, count: number) {
  const { die } = seededChance(1)
  const word = () => Array.from({ length: die(3) + 1 }, () => SYLLABLES[die(SYLLABLES.length) - 1]).join('')
  const paragraph = () => `${Array.from({ length: 38 }, word).join(' ')} [[Lore ${die(count)}]].`
  for (let page = 1; page <= count; page++) {
    const path = join(root, `Shelf ${page % 40}`, `Lore ${page}.md`)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(
      path,
      `---\naliases: [Tale ${page}]\n---\n${Array.from({ length: 10 }, paragraph).join('\n\n')}`,
    )
  }
}

/** A folder is timed to its preview, and from the Import button until saved. */
export const folders: Rows = async (bench) => {
  const { app, page, shape, repeat, time } = bench
  const root = join(app.folder, 'Lore')
  writeNotes(root, shape === SHAPES.typical ? 300 : 5000)

  async function offer(label: string) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.getByRole('combobox', { name: 'Find' }).fill(label)
    return page.getByRole('option', { name: label }).first()
  }

  await repeat(
    'Import a folder of notes',
    [10, 100],
    async () => {
      await app.willOpen([root])
      const option = await offer('Import a folder of notes')
      const reading = await time({ shows: '[role=dialog] [role=status]', text: 'Ready' }, () =>
        option.click(),
      )
      const saving = await time(SAVED, () => button(page, 'Import').click())
      await time(SAVED, () => button(page, 'Undo').click())
      return reading + saving
    },
    3,
  )
  await repeat(
    'Export notes and records as a zip',
    null,
    async () => {
      await (await offer('Export notes and records')).click()
      return timeSave(bench, () => button(page, 'Save a zip').click())
    },
    3,
  )
}

/** The words are in few texts or none, so that the search cannot stop early. */
export const allText: Rows = async ({ page, repeat, time }) => {
  await page.keyboard.press('ControlOrMeta+k')
  const field = page.getByRole('combobox', { name: 'Find' })
  await field.fill('the eastern ')
  await page.getByText('Still reading').waitFor({ state: 'hidden' })
  await repeat('A keystroke in a search of all text', KEYSTROKE, (run) =>
    time({}, () => field.press('treasure'[run % 8]!)),
  )
  await page.keyboard.press('Escape')
}
