import { Refusal, refuse } from '../../core/refusal'
import { SCORE_LABELS } from '../../crews/text/labels'
import { checkScore, type MemberDraft, SCORE_KEYS, type ScoreKey } from '../drafts'
import { splitHeadcount } from '../headcount'
import { type NumberHint, parseDecimal, parseInteger } from '../number'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { isBlank } from './cells'
import { LIST_FIELDS, matchTitle } from './columns'
import type { Grid } from './grid'
import type { Layout } from './layout'
import { readCultures, readLanguages } from './nameList'
import { headingsIn } from './rosterHeadings'
import { judgeLines, type Line } from './rosterTotals'
import { cellsOf, numberHint, type Reading, readRows, type Row, unreadable } from './table'
import { isTotalLabel, mayNameTotal, namesTotal } from './totalLabels'

const SIDEWAYS =
  'This roster has a column for each member, and Crewbook needs a row for each. Copy the cells, and paste them back with Transpose.'
/** What people type beside the number: "×12", "LC 3", and a cost in points as in "12 [20]". */
const BESIDE = Object.fromEntries(
  SCORE_KEYS.map((key) => [
    key,
    key === 'count'
      ? /^[×x] ?| ?[×x]$/gi
      : new RegExp(`^${SCORE_LABELS[key]}:? ?(?=\\d)| ?\\[[-+−]?\\d+\\]$`, 'gi'),
  ]),
)

function figureOf(key: ScoreKey, text: string, parse: typeof parseInteger, hint: NumberHint): number {
  const bare = text.replace(BESIDE[key] ?? '', '')
  if (key !== 'count' && /^\+ ?\d$/.test(bare))
    refuse(`${quote(text)} reads like a bonus. Write the whole score, like 12.`)
  return parse(bare, hint)
}

const readScore = (key: ScoreKey, text: string, hint: NumberHint): number =>
  checkScore(key, figureOf(key, text, key === 'speed' ? parseDecimal : parseInteger, hint))

function readMember(row: Row, fields: Layout['fields'], hint: NumberHint): MemberDraft {
  const member: MemberDraft = { name: '', scores: {} }
  row.read('name', (text) => {
    const written = checkLength(tidyName(text)) || refuse('The name is missing.')
    const { name, count } = isBlank(row.cell('count')) ? splitHeadcount(written) : { name: written }
    member.name = name
    if (count !== undefined) member.scores.count = checkScore('count', count)
  })
  for (const key of SCORE_KEYS)
    if (!isBlank(row.cell(key))) member.scores[key] = row.read(key, (text) => readScore(key, text, hint))
  if (fields.includes('languages')) member.languages = row.read('languages', readLanguages)
  if (fields.includes('cultures')) member.cultures = row.read('cultures', readCultures)
  return member
}

/** A row as it would be if it were a total, whose label may stand in another column and whose figures may be any. */
function lineOf({ cell, cells }: Row, hint: NumberHint): Line {
  const scores: Line['scores'] = {}
  for (const key of SCORE_KEYS)
    try {
      if (!isBlank(cell(key)))
        scores[key] = figureOf(key, cell(key), key === 'count' ? parseInteger : parseDecimal, hint)
    } catch (error) {
      // The cell is reported if the row turns out to be a member.
      if (!(error instanceof Refusal)) throw error
    }
  const label = cell('name')
    ? cells.slice(0, 1).find(isTotalLabel)
    : cells.find((text) => namesTotal(text) || mayNameTotal(text))
  return {
    name: label ?? cell('name'),
    scores,
    hasLists: LIST_FIELDS.some((field) => /\p{L}/u.test(cell(field))),
  }
}

export function readRoster(grid: Grid, layout: Layout): Reading<MemberDraft> {
  const titlesBelow = cellsOf(grid, layout, 'name')
    .slice(0, 20)
    .map((name) => matchTitle(name)?.field)
  if (titlesBelow.includes('st') && titlesBelow.includes('dx')) return unreadable(SIDEWAYS)

  const hint = numberHint(SCORE_KEYS.flatMap((key) => cellsOf(grid, layout, key)))
  const headings = headingsIn(grid, layout)
  // Formulas that were filled down past the last member give zeros.
  const isUnused = ({ cell, cells }: Row): boolean =>
    !cell('name') && !cells.some((text) => /[\p{L}1-9]/u.test(text))
  const { items: lines } = readRows(grid, layout, (row) =>
    isUnused(row) || headings.get(row.index) === 'heading'
      ? undefined
      : { index: row.index, ...lineOf(row, hint) },
  )
  const verdicts = new Map(judgeLines(lines).map((verdict, at) => [lines[at]?.index, verdict]))

  return readRows(grid, layout, (row) => {
    const [heading, verdict] = [headings.get(row.index), verdicts.get(row.index)]
    const doubt = (why: string): undefined =>
      row.read('name', () => refuse(`${quote(row.cell('name'))} ${why}.`))
    if (verdict === 'total') return row.leaveOut('a totals row')
    if (heading === 'heading') return row.leaveOut('a heading')
    if (isUnused(row)) return row.leaveOut('an unused row')
    if (row.cell('name') && heading === 'unsure')
      return doubt('could be a heading or a member. End a heading with a colon, or a member with ×1')
    if (row.cell('name') && verdict === 'unsure')
      return doubt('could be a totals row or a member. Call a total “Totals”, or reword a member’s name')
    return readMember(row, layout.fields, hint)
  })
}
