import { refuse } from '../../core/refusal'
import { SCORE_LABELS } from '../../crews/text/labels'
import { checkScore, type MemberDraft, SCORE_KEYS, type ScoreKey } from '../drafts'
import { splitHeadcount } from '../headcount'
import { type NumberHint, parseDecimal, parseInteger } from '../number'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { loneText } from './asides'
import { isBlank } from './cells'
import type { Grid } from './grid'
import type { Layout } from './layout'
import { readCultures, readLanguages } from './nameList'
import { RosterDoubts } from './rosterDoubts'
import { readSkills } from './skillList'
import { cellsOf, numberHint, type Reading, readRows, type Row } from './table'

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
  if (fields.includes('skills')) member.skills = row.read('skills', readSkills)
  return member
}

/** A row's figures as a total would have them, out of any score's range. */
function figuresOf(row: Row, hint: NumberHint): MemberDraft['scores'] {
  const scores: MemberDraft['scores'] = {}
  for (const key of SCORE_KEYS)
    if (!isBlank(row.cell(key)))
      scores[key] = row.read(key, (text) =>
        figureOf(key, text, key === 'count' ? parseInteger : parseDecimal, hint),
      )
  return scores
}

export function readRoster(grid: Grid, layout: Layout): Reading<MemberDraft> {
  const hint = numberHint(SCORE_KEYS.flatMap((key) => cellsOf(grid, layout, key)))
  const body = grid.rows.slice(layout.header + 1)
  const doubts = new RosterDoubts(body.some((cells) => !cells.every(isBlank) && !loneText(cells)))

  return readRows(grid, layout, (row) => {
    // Formulas that were filled down past the last member give zeros.
    if (!row.cell('name') && !row.cells.some((text) => /[\p{L}1-9]/u.test(text)))
      return row.leaveOut('an unused row')
    const figures = row.peek(() => figuresOf(row, hint))
    if (!row.passes(doubts.of(row, figures))) return void doubts.endBlock()
    const member = readMember(row, layout.fields, hint)
    doubts.add(member.scores)
    return member
  })
}
