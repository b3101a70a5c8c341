import { strToU8, zipSync } from 'fflate'
import { columnLetter } from '@shared/formats/sheets/grid'

/** `xml` is a cell's attributes and content, as in ` t="e"><v>#REF!</v>`. */
export type Cell = string | number | null | Date | { xml: string }
export interface Sheet {
  rows: Cell[][]
  merged?: string[]
  hidden?: boolean
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006'
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')

export const formula = (source: string, value?: number): Cell => ({
  xml: `><f>${source}</f>${value === undefined ? '' : `<v>${value}</v>`}`,
})

function cellXml(cell: Cell, strings: string[]) {
  if (cell === null) return undefined
  if (typeof cell === 'string') return ` t="s"><v>${strings.push(cell) - 1}</v>`
  if (typeof cell === 'number') return `><v>${cell}</v>`
  return cell instanceof Date ? ` s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v>` : cell.xml
}

function sheetXml({ rows, merged = [] }: Sheet, strings: string[]) {
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, column) => {
      const xml = cellXml(cell, strings)
      return xml ? `<c r="${columnLetter(column)}${index + 1}"${xml}</c>` : ''
    })
    return `<row r="${index + 1}">${cells.join('')}</row>`
  })
  const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join('')
  return `<worksheet xmlns="${MAIN}"><sheetData>${lines.join('')}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`
}

/** The XML parts of an .xlsx file, laid out as spreadsheets save them. */
export function workbookParts(sheets: Record<string, Sheet>): Record<string, string> {
  const strings: string[] = []
  const list = Object.entries(sheets).map(([name, sheet], index) => ({ name, sheet, n: index + 1 }))
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`
  const relations = (...all: string[]) =>
    `<Relationships xmlns="${PACKAGE}/relationships">${all.join('')}</Relationships>`
  const tabs = list.map(
    ({ name, sheet, n }) =>
      `<sheet name="${name}" sheetId="${n}"${sheet.hidden ? ' state="hidden"' : ''} r:id="rId${n}"/>`,
  )
  return {
    '[Content_Types].xml': `<Types xmlns="${PACKAGE}/content-types"><Default Extension="xml" ContentType="application/xml"/></Types>`,
    '_rels/.rels': relations(relation('rId1', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      ...list.map(({ n }) => relation(`rId${n}`, 'worksheet', `worksheets/sheet${n}.xml`)),
      relation('strings', 'sharedStrings', 'sharedStrings.xml'),
      relation('styles', 'styles', 'styles.xml'),
    ),
    ...Object.fromEntries(
      list.map(({ sheet, n }) => [`xl/worksheets/sheet${n}.xml`, sheetXml(sheet, strings)]),
    ),
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    'xl/styles.xml': `<styleSheet xmlns="${MAIN}"><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  }
}

export const zipped = (parts: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])), {
    mtime: '2020-01-01',
  })

export const workbook = (sheets: Record<string, Sheet>) => zipped(workbookParts(sheets))
