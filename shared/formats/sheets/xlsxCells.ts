import { isDateFormat } from 'numfmt'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { checkLength } from '../text'
import { type Attributes, elements, type Part, walk } from './xlsxParts'

/** What a workbook's cells refer to. */
export interface Lookups {
  strings: string[]
  /** By style, whether it shows a number as a date. */
  dateStyles: boolean[]
  countsFrom1904: boolean
}

/** The ids of the date formats that a workbook need not spell out. */
const BUILT_IN_DATES = /^(1[4-7]|22|2[7-9]|3[01456]|5[0-8])$/
const DAY = 86_400_000

/** Characters that XML cannot hold are written as in "_x000D_". */
function plainText(written: string): string {
  return checkLength(written.length > LIMITS.textLength ? written.trim() : written, LIMITS.textLength)
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n')
}

export function readStrings(part: Part | undefined): string[] {
  const strings: string[] = []
  let text = ''
  walk(part, {
    text: (piece) => (text += piece),
    close(name) {
      if (name !== 'si') return
      strings.push(plainText(text))
      text = ''
    },
  })
  return strings
}

export function readDateStyles(part: Part | undefined): boolean[] {
  const own = new Map(
    elements(part, 'numFmts', 'numFmt').map(({ numFmtId, formatCode = '' }) => [
      numFmtId,
      isDateFormat(formatCode),
    ]),
  )
  return elements(part, 'cellXfs', 'xf').map(
    ({ numFmtId = '0' }) => own.get(numFmtId) ?? BUILT_IN_DATES.test(numFmtId),
  )
}

function dateText(days: number, countsFrom1904: boolean): string {
  const date = new Date(
    Math.round(days * DAY) + (countsFrom1904 ? Date.UTC(1904, 0) : Date.UTC(1899, 11, 30)),
  )
  return Number.isNaN(date.getTime()) ? '#VALUE!' : date.toISOString().slice(0, 10)
}

/** A cell as text. An error stays one, and a formula that was never calculated becomes one, so that neither passes for empty. */
export function cellText(
  { t = 'n', s = '0' }: Attributes,
  value: string,
  isFormula: boolean,
  book: Lookups,
): string {
  if (t === 'str' || t === 'inlineStr') return plainText(value)
  const written = plainText(value).trim()
  if (!written) return isFormula ? '#UNCALCULATED!' : ''
  if (t === 's')
    return book.strings[Number(written)] ?? refuse('This workbook is damaged: some of its text is missing.')
  if (t === 'b') return String(written === '1')
  if (t === 'd') return written.slice(0, 10)
  const number = Number(written)
  if (!Number.isFinite(number)) return written
  if (book.dateStyles[Number(s)]) return dateText(number, book.countsFrom1904)
  // Sums carry float noise that the spreadsheet hides. A fourth decimal keeps 1.234 from looking like thousands.
  return String(Number(Number(number.toPrecision(15)).toFixed(8))).replace(/\.\d{3}$/, '$&0')
}
