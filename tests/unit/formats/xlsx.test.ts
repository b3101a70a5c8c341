import { expect, it } from 'vitest'
import { readImportFile } from '@shared/formats/importFile'
import { tableSheets } from '@shared/formats/sheets/layout'
import { readXlsx } from '@shared/formats/sheets/xlsx'
import { LIMITS } from '@shared/core/limits'
import { ledger, problemsOf, roster, utf8 } from '../../support/reading'
import { type Cell, formula, workbook, workbookParts, zipped } from '../../support/workbook'

const gridOf = async (rows: Cell[][], merged: string[] = []) =>
  (await readXlsx(workbook({ One: { rows, merged } })))[0]!

it('reads dates, formulas and merged months under a merged title', async () => {
  const grid = await gridOf(
    [
      ['Accounts of the Gull'],
      [],
      ['Month', 'Amount', 'Note'],
      [new Date('2400-03-09'), formula('0.1+0.2', 0.1 + 0.2), 'Two_x000D_\nlines'],
      [null, -40, { xml: ' t="inlineStr"><is><t>São Ж 龍 🚀</t></is>' }],
      ['Total', formula('SUM(B4:B5)')],
    ],
    ['A1:C1', 'A4:A5'],
  )
  expect(ledger(grid)).toMatchObject({
    problems: [],
    items: [
      { month: 2, cents: 30, note: 'Two\nlines' },
      { month: 2, cents: -4000, note: 'São Ж 龍 🚀' },
    ],
  })
})

it('does not count a merged amount twice', async () => {
  const grid = await gridOf(
    [
      ['Amount', 'Note'],
      [5, 'A'],
      [null, 'B'],
    ],
    ['A2:A3'],
  )
  expect(problemsOf(ledger(grid))).toMatch(/^Row 3, column A \(Amount\): The amount is missing/)
})

it.each([{ xml: ' t="e"><v>#REF!</v>' }, formula('5+5')])(
  'does not take %j for an empty cell',
  async (cell) => {
    const grid = await gridOf([[], [null, 'Name', 'ST'], [null, 'Ada', cell]])
    expect(problemsOf(roster(grid))).toMatch(/^Row 3, column C \(ST\).*spreadsheet error/)
  },
)

it('does not take three decimals for thousands', async () => {
  expect(problemsOf(ledger(await gridOf([['Amount'], [1.234]])))).toMatch(/more than two decimals/)
})

it('rounds a formula’s result to the cent', async () => {
  const grid = await gridOf([['Amount'], [formula('1000/3', 1000 / 3)], [formula('-4394*0.0175', -76.895)]])
  expect(ledger(grid).items.map(({ cents }) => cents)).toEqual([33_333, -7690])
})

it('takes a cell that is merged across a roster for a heading', async () => {
  const grid = await gridOf([['Name', 'ST'], ['Officers'], ['Ada', 12], ['Cook']], ['A2:B2'])
  expect(roster(grid).items.map(({ name }) => name)).toEqual(['Ada', 'Cook'])
})

it('takes a month or a direction from a sheet’s name, and passes over a summary', async () => {
  const rows = [
    ['Amount', 'Note'],
    [5, 'Tea'],
  ]
  const sheets = await readXlsx(workbook({ 'March 2400': { rows }, Expenses: { rows }, Summary: { rows } }))
  expect([...tableSheets(sheets).keys()].flatMap((grid) => ledger(grid).items)).toMatchObject([
    { month: 2, cents: 500 },
    { month: null, cents: -500 },
  ])
})

it('offers the visible sheets, and proposes the one with a table', async () => {
  const rows = [
    ['Name', 'ST'],
    ['Ada', 12],
  ]
  const sheets = await readXlsx(
    workbook({
      Old: { rows, hidden: true },
      Empty: { rows: [] },
      Cover: { rows: [['Name', 'Gull']] },
      Crew: { rows },
    }),
  )
  expect(sheets.map(({ name }) => name)).toEqual(['Empty', 'Cover', 'Crew'])
  expect([...tableSheets(sheets).keys()]).toEqual([sheets[2]])
})

it('reads a workbook that has a chart for a sheet', async () => {
  const all = workbookParts({ Chart: { rows: [] }, Crew: { rows: [['Name'], ['Ada']] } })
  const relations = 'xl/_rels/workbook.xml.rels'
  const sheets = await readXlsx(
    zipped({ ...all, [relations]: all[relations]!.replace('/worksheet"', '/chartsheet"') }),
  )
  expect(sheets).toMatchObject([{ name: 'Crew', rows: [['Name'], ['Ada']] }])
})

const parts = workbookParts({ One: { rows: [['Name'], ['Ada']] } })
const SHEET = 'xl/worksheets/sheet1.xml'

it.each(['1', 'true'])('reads dates that count from 1904, with the flag written %s', async (flag) => {
  const all = workbookParts({ One: { rows: [[new Date('2020-03-08')]] } })
  const book = all['xl/workbook.xml']!.replace('<sheets>', `<workbookPr date1904="${flag}"/><sheets>`)
  expect((await readXlsx(zipped({ ...all, 'xl/workbook.xml': book })))[0]?.rows).toEqual([['2024-03-09']])
})

it('reads cells that have no address', async () => {
  const rows = [
    ['Name', 'ST'],
    ['Ada', '12'],
  ]
  const all = workbookParts({ One: { rows } })
  const [sheet] = await readXlsx(zipped({ ...all, [SHEET]: all[SHEET]!.replace(/ r="\w+"/g, '') }))
  expect(sheet?.rows).toEqual(rows)
})

it('reads text that looks like markup', async () => {
  const grid = await gridOf([[{ xml: ' t="inlineStr"><is><t><![CDATA[<b> & r="x y"]]></t></is>' }]])
  expect(grid.rows).toEqual([['<b> & r="x y"']])
})

it.each([
  ['is cut short', () => zipped(parts).slice(0, 900), /damaged|not an .xlsx/],
  ['is another archive', () => zipped({ 'content.xml': '<a/>' }), /not an .xlsx workbook/],
  ['is text', () => utf8('Name\nAda'), /not an .xlsx workbook/],
  ['has a password', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /password/],
  [
    'has a cell far down',
    () => zipped({ ...parts, [SHEET]: parts[SHEET]!.replace('A2', 'A999999') }),
    /250,000 rows/,
  ],
  ['unpacks too large', () => zipped({ ...parts, [SHEET]: ' '.repeat(LIMITS.unpackedSheetBytes) }), /200 MB/],
])('refuses a workbook that %s', async (_, bytes, message) => {
  await expect(readImportFile('a.xlsx', bytes())).rejects.toThrow(message)
})
