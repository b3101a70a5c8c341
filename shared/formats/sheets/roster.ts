import { refuse } from '../../refusal'
import { checkScore, SCORE_KEYS } from '../drafts'
import type { MemberDraft } from '../drafts'
import { parseDecimal, parseInteger } from '../number'
import type { NumberHint } from '../number'
import { checkLength, tidyName } from '../text'
import { isBlank, isTotalLabel, mentionsTotal, namesTotal } from './cells'
import type { Grid, Layout } from './layout'
import { readCultures, readLanguages } from './nameList'
import { cellsOf, numberHint, readRows } from './table'
import type { Reading, Row } from './table'

const COUNT_IN_NAME = /(?: ?× ?| x ?)(\d+)$| \([×x] ?(\d+)\)$/
/** What people type beside the number: "×12", "LC 3". */
const PREFIXES: Record<string, RegExp> = { count: /^[×x] ?| ?[×x]$/i, lc: /^LC ?/i }

function readMember(row: Row, fields: Layout['fields'], hint: NumberHint): MemberDraft {
  const member: MemberDraft = { name: '', scores: {} }
  row.read('name', (text) => {
    const name = checkLength(tidyName(text)) || refuse('The name is missing.')
    const heads = isBlank(row.cell('count')) ? COUNT_IN_NAME.exec(name) : null
    member.name = name.slice(0, heads?.index || undefined).trim()
    if (heads?.index) member.scores.count = checkScore('count', Number(heads[1] ?? heads[2]))
  })
  for (const key of SCORE_KEYS) {
    if (isBlank(row.cell(key))) continue
    const parse = key === 'speed' ? parseDecimal : parseInteger
    member.scores[key] = row.read(key, (text) =>
      checkScore(key, parse(text.replace(PREFIXES[key] ?? '', ''), hint)),
    )
  }
  if (fields.includes('languages')) member.languages = row.read('languages', readLanguages)
  if (fields.includes('cultures')) member.cultures = row.read('cultures', readCultures)
  return member
}

export function readRoster(grid: Grid, layout: Layout): Reading<MemberDraft> {
  const hint = numberHint(SCORE_KEYS.flatMap((key) => cellsOf(grid, layout, key)))
  const sums = { count: 0, st: 0 }
  let rows = 0
  return readRows(grid, layout, (row) => {
    const name = row.cell('name')
    const addsUp = (['count', 'st'] as const).some((key) => row.cell(key) === String(sums[key]))
    const isTotal = name ? namesTotal(name) || isTotalLabel(row.cells[0] ?? '') : row.cells.some(isTotalLabel)
    if (isTotal || (rows > 1 && addsUp && (!name || mentionsTotal(name)))) return row.leaveOut('a totals row')
    const member = readMember(row, layout.fields, hint)
    rows++
    sums.count += member.scores.count ?? 1
    sums.st += member.scores.st ?? 0
    return member
  })
}
