import Papa from 'papaparse'
import { LIMITS } from '../../core/limits'
import { refuse } from '../../core/refusal'
import { checkSheetSize, type Grid } from './grid'
import { findHeader, HEADER_SEARCH_ROWS } from './layout'
import { upright } from './upright'

// Tab comes first so that a single column keeps its commas: "3,80" is one cell.
const DELIMITERS = ['\t', ',', ';', '|']
const SAMPLE_LENGTH = 200_000

/** Mends what people type: a space before an opening quote, and a nickname as in "Lucky" Jim. */
function mendQuotes(text: string, delimiter: string): string {
  const quotedCell = new RegExp(
    `(^|[\\n${delimiter}]) *("[^"]*(?:""[^"]*){0,9999}")([^\\n${delimiter}]*)`,
    'g',
  )
  return text.replace(quotedCell, (whole, start: string, quoted: string, rest: string) => {
    if (!rest.trim()) return start + quoted
    const isNickname = !quoted.includes('\n') && !quoted.includes(delimiter)
    return isNickname ? `${start}"${(quoted + rest).replaceAll('"', '""')}"` : whole
  })
}

function split(text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(mendQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    preview,
    fastMode: false,
  })
}

/** The separator under which the column titles make most sense. Counting would be fooled by decimal commas. */
function delimiterOf(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH)
  const scores = DELIMITERS.map((delimiter) => {
    const found = findHeader(upright({ rows: split(sample, delimiter, HEADER_SEARCH_ROWS).data }).rows, [
      'roster',
      'ledger',
    ])
    // "Name,," is a title under any separator, and one that splits it wins the tie.
    return found ? found.score + (found.fields.length > 1 ? 0.01 : 0) : 0
  })
  const best = Math.max(...scores)
  if (best > 0) return DELIMITERS[scores.indexOf(best)] ?? ','
  return ['\t', ';'].find((delimiter) => sample.includes(delimiter)) ?? ','
}

export function readDelimited(source: string, knownDelimiter?: string): Grid {
  // Excel does not show a "sep=" line, so it does not count as a row.
  const text = source.replace(/\r\n?/g, '\n').replace(/^"?sep=."?\n/i, '')
  const delimiter = knownDelimiter ?? delimiterOf(text)
  const { data: rows, errors } = split(text, delimiter, LIMITS.sheetRows + 2)
  const broken = errors.find(({ type }) => type === 'Quotes')
  if (broken)
    refuse(
      `Row ${(broken.row ?? 0) + 1} has a quotation mark that is never closed. Close it, or save the file again from a spreadsheet.`,
    )
  if (rows.at(-1)?.join('') === '') rows.pop()
  checkSheetSize(
    rows.length,
    rows.reduce((width, row) => Math.max(width, row.length), 0),
  )
  return upright({ rows, delimiter })
}
