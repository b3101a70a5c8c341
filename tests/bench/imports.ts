import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '../support/driver'
import { gcsText, previewOf, willPick } from '../support/imports'
import { workbook } from '../support/workbook'
import { timeSave } from './files'
import { button, firstCrew, type Rows, SAVED } from './rows'

const rowsOf = <Cell>(head: Cell[], length: number, row: (index: number) => Cell[]) => [
  head,
  ...Array.from({ length }, (_, index) => row(index)),
]
const roster = (name: string) =>
  rowsOf<string | number>(['Name', 'ST', 'DX', 'Languages'], 1000, (index) => [
    `${name} ${index}`,
    8 + (index % 7),
    10,
    'Cant',
  ])
const ledger = rowsOf<string | number>(['Amount', 'Category', 'Note'], 10_000, (index) => [
  `${(index % 900) - 400}.25`,
  'Cargo',
  `Lot ${index}`,
])
const csv = (rows: unknown[][]) => rows.map((row) => row.join(',')).join('\r\n')

/** Each import is timed to its preview, and from the Import button until saved. It is undone between runs. */
export const imports: Rows = async (bench) => {
  const { app, page, repeat, time } = bench
  const item = (name: string) => page.getByRole('menuitem', { name })

  await firstCrew(page).click()
  await repeat(
    'Export a roster as CSV',
    null,
    async () => {
      await button(page, 'Import / export').click()
      return timeSave(bench, () => item('as CSV').click())
    },
    3,
  )
  await button(page, /^More for/).click()
  const crew = await app.save('a.crew', () => item('crew file').click())

  for (const [label, name, contents] of [
    ['a GCS character', 'a.gcs', gcsText('Ada', 12)],
    ['a GCA5 character', 'a.gca5', readFileSync(join(ROOT, 'tests/fixtures/medic.gca5'))],
    ['1,000 members, CSV', 'a.csv', csv(roster('Hand'))],
    ['1,000 members, xlsx', 'a.xlsx', workbook({ Crew: { rows: roster('Guard') } })],
    ['10,000 entries, CSV', 'b.csv', csv(ledger)],
    ['a crew file', 'a.crew', crew.bytes],
  ] as const) {
    await repeat(
      `Import ${label}`,
      null,
      async () => {
        await firstCrew(page).click()
        await willPick(app, { [name]: contents })
        await page.keyboard.down('ControlOrMeta')
        const reading = await time({ shows: '[role=dialog] [role=status]', text: 'Ready' }, () =>
          page.keyboard.press('o'),
        )
        await page.keyboard.up('ControlOrMeta')
        const saving = await time(SAVED, () =>
          previewOf(app).getByRole('button', { name: 'Import', exact: true }).click(),
        )
        await time(SAVED, () => button(page, 'Undo').click())
        return reading + saving
      },
      3,
    )
  }
}
