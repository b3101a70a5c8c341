import { expect, it } from 'vitest'
import { readImportFile } from '@shared/formats/importFile'
import { tableSheets } from '@shared/formats/sheets/layout'
import { readXlsx } from '@shared/formats/sheets/xlsx'
import { unpack } from '@shared/formats/sheets/xlsxParts'
import { LIMITS } from '@shared/core/limits'
import { CAMPAIGN, ledger, problemsOf, roster, utf8 } from '../../support/reading'
import { type Cell, formula, workbook, workbookParts, zipped } from '../../support/workbook'

const gridOf = (rows: Cell[][], merged: string[] = []) => readXlsx(workbook({ One: { rows, merged } }))[0]!

it('reads dates, formulas and merged months under a merged title', () => {
  const grid = gridOf(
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

it('does not count a merged amount twice', () => {
  const grid = gridOf(
    [
      ['Amount', 'Note'],
      [5, 'A'],
      [null, 'B'],
    ],
    ['A2:A3'],
  )
  expect(ledger(grid)).toMatchObject({ items: [{ cents: 500 }], doubts: [{ row: 2 }] })
  expect(problemsOf(ledger(grid, {}, CAMPAIGN, 'keep'))).toMatch(
    /^Row 3, column A \(Amount\): The amount is missing/,
  )
})

it.each([{ xml: ' t="e"><v>#REF!</v>' }, formula('5+5')])('does not take %j for an empty cell', (cell) => {
  const grid = gridOf([[], [null, 'Name', 'ST'], [null, 'Ada', cell]])
  expect(problemsOf(roster(grid))).toMatch(/^Row 3, column C \(ST\).*spreadsheet error/)
})

it('does not take three decimals for thousands', () => {
  expect(problemsOf(ledger(gridOf([['Amount'], [1.234]])))).toMatch(/more than two decimals/)
})

it('rounds a formula’s result to the cent', () => {
  const grid = gridOf([['Amount'], [formula('1000/3', 1000 / 3)], [formula('-4394*0.0175', -76.895)]])
  expect(ledger(grid).items.map(({ cents }) => cents)).toEqual([33_333, -7690])
})

it('asks about a cell that is merged across a roster', () => {
  const grid = gridOf([['Name', 'ST'], ['Officers'], ['Ada', 12], ['Cook']], ['A2:B2'])
  expect(roster(grid).doubts).toMatchObject([{ row: 1 }])
  expect(roster(grid).items.map(({ name }) => name)).toEqual(['Ada', 'Cook'])
})

it('takes a month or a direction from a sheet’s name, and passes over a summary', () => {
  const rows = [
    ['Amount', 'Note'],
    [5, 'Tea'],
  ]
  const sheets = readXlsx(workbook({ 'March 2400': { rows }, Expenses: { rows }, Summary: { rows } }))
  expect([...tableSheets(sheets).keys()].flatMap((grid) => ledger(grid).items)).toMatchObject([
    { month: 2, cents: 500 },
    { month: null, cents: -500 },
  ])
})

it('offers the visible sheets, and proposes the one with a table', () => {
  const rows = [
    ['Name', 'ST'],
    ['Ada', 12],
  ]
  const sheets = readXlsx(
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

it('reads a workbook that has a chart for a sheet', () => {
  const all = workbookParts({ Chart: { rows: [] }, Crew: { rows: [['Name'], ['Ada']] } })
  const relations = 'xl/_rels/workbook.xml.rels'
  const sheets = readXlsx(
    zipped({ ...all, [relations]: all[relations]!.replace('/worksheet"', '/chartsheet"') }),
  )
  expect(sheets).toMatchObject([{ name: 'Crew', rows: [['Name'], ['Ada']] }])
})

const parts = workbookParts({ One: { rows: [['Name'], ['Ada']] } })
const SHEET = 'xl/worksheets/sheet1.xml'

it.each(['1', 'true'])('reads dates that count from 1904, with the flag written %s', (flag) => {
  const all = workbookParts({ One: { rows: [[new Date('2020-03-08')]] } })
  const book = all['xl/workbook.xml']!.replace('<sheets>', `<workbookPr date1904="${flag}"/><sheets>`)
  expect(readXlsx(zipped({ ...all, 'xl/workbook.xml': book }))[0]?.rows).toEqual([['2024-03-09']])
})

it('reads cells that have no address', () => {
  const rows = [
    ['Name', 'ST'],
    ['Ada', '12'],
  ]
  const all = workbookParts({ One: { rows } })
  const [sheet] = readXlsx(zipped({ ...all, [SHEET]: all[SHEET]!.replace(/ r="\w+"/g, '') }))
  expect(sheet?.rows).toEqual(rows)
})

it('reads text that looks like markup', () => {
  const grid = gridOf([[{ xml: ' t="inlineStr"><is><t><![CDATA[<b> & r="x y"]]></t></is>' }]])
  expect(grid.rows).toEqual([['<b> & r="x y"']])
})

it('reads rich text without its phonetic guide, prefixed elements and a date format of the workbook’s own', () => {
  const text = { xml: ' t="inlineStr"><is><r><t>A</t></r> <r><t> b</t></r><rPh><t>no</t></rPh></is>' }
  const all = workbookParts({ One: { rows: [[text, new Date('2400-03-09'), { xml: ' s="2"><v>5</v>' }]] } })
  const formats =
    '<numFmt numFmtId="164" formatCode="mmm yy"/><numFmt numFmtId="165" formatCode="[Red]0 &quot;days&quot;"/>'
  const styles = `<styleSheet><numFmts>${formats}</numFmts><cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>`
  const sheet = all[SHEET]!.replace(/<(\/?)/g, '<$1x:')
  expect(readXlsx(zipped({ ...all, 'xl/styles.xml': styles, [SHEET]: sheet }))[0]?.rows).toEqual([
    ['A b', '2400-03-09', '5'],
  ])
})

it('passes over long runs of spaces, between cells and in one', () => {
  const spaces = ' '.repeat(300_000)
  const all = workbookParts({ One: { rows: [['Name'], [`Ada${spaces}`]] } })
  const [sheet] = readXlsx(zipped({ ...all, [SHEET]: all[SHEET]!.replace('<row', `${spaces}<row`) }))
  expect(sheet?.rows).toEqual([['Name'], ['Ada']])
})

/** An archive whose first part claims to unpack to this size. */
function declaring(size: number, files: Record<string, string>) {
  const bytes = zipped(files)
  new DataView(bytes.buffer).setUint32(22, size, true)
  return bytes
}

it('counts what comes out of an archive that understates its size', () => {
  expect(() => unpack(declaring(10, { [SHEET]: ' '.repeat(5000) }), 4000)).toThrow(/unpacks to more/)
})

it.each([
  ['has broken XML', () => zipped({ ...parts, [SHEET]: parts[SHEET]!.slice(0, -20) }), /damaged/],
  ['is cut short', () => zipped(parts).slice(0, 900), /damaged|not an .xlsx/],
  ['is another archive', () => zipped({ 'content.xml': '<a/>' }), /not an .xlsx workbook/],
  ['is text', () => utf8('Name\nAda'), /not an .xlsx workbook/],
  ['has a password', () => Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), /password/],
  [
    'has a cell far down',
    () => zipped({ ...parts, [SHEET]: parts[SHEET]!.replace('A2', 'A999999') }),
    /250,000 rows/,
  ],
  ['unpacks too large', () => declaring(LIMITS.unpackedSheetBytes + 1, parts), /200 MB/],
])('refuses a workbook that %s', async (_, bytes, message) => {
  await expect(readImportFile('a.xlsx', bytes())).rejects.toThrow(message)
})
