import { refuse } from '../../refusal'
import { SCORE_LABELS } from '../../text/labels'
import { checkScore, type MemberDraft, SCORE_KEYS, type ScoreKey } from '../drafts'
import { splitHeadcount } from '../headcount'
import { type NumberHint, parseDecimal, parseInteger } from '../number'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { loneText, undecorated } from './asides'
import { isBlank, isTotalLabel, mentionsTotal, namesTotal } from './cells'
import { matchTitle } from './columns'
import type { Grid } from './grid'
import type { Layout } from './layout'
import { readCultures, readLanguages } from './nameList'
import { cellsOf, numberHint, type Reading, readRows, type Row, unreadable } from './table'

const SIDEWAYS =
  'This roster has a column for each member, and Crewbook needs a row for each. Copy the cells, and paste them back with Transpose.'
const EVERYONE = /^(all|everyone|(whole )?crew|combined|overall)\W*$/i
const HEADCOUNT = /^\d+ (people|members|heads)( in all| total)?$/i
/** What people type beside the number: "×12", "LC 3", and a cost in points as in "12 [20]". */
const BESIDE = Object.fromEntries(
  SCORE_KEYS.map((key) => [
    key,
    key === 'count'
      ? /^[×x] ?| ?[×x]$/gi
      : new RegExp(`^${SCORE_LABELS[key]}:? ?(?=\\d)| ?\\[[-+−]?\\d+\\]$`, 'gi'),
  ]),
)

function readScore(key: ScoreKey, text: string, hint: NumberHint): number {
  const bare = text.replace(BESIDE[key] ?? '', '')
  if (key !== 'count' && /^\+ ?\d$/.test(bare))
    refuse(`${quote(text)} reads like a bonus. Write the whole score, like 12.`)
  return checkScore(key, (key === 'speed' ? parseDecimal : parseInteger)(bare, hint))
}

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

/**
 * A name alone is a member with default scores. But where such rows open every block of the table, and stand
 * nowhere else, they are more likely headings.
 */
function likelyHeadings({ rows }: Grid, { header }: Layout): Set<number> {
  const isEmpty = (index: number): boolean => index === header || (rows[index] ?? []).every(isBlank)
  const body = [...rows.keys()].filter((index) => index > header && !isEmpty(index))
  const lone = body.filter((index) => loneText(rows[index] ?? []))
  const opensBlock = (index: number): boolean => isEmpty(index - 1) && !isEmpty(index + 1)
  return new Set(lone.length > 1 && lone[0] === body[0] && lone.every(opensBlock) ? lone : [])
}

export function readRoster(grid: Grid, layout: Layout): Reading<MemberDraft> {
  const titlesBelow = cellsOf(grid, layout, 'name')
    .slice(0, 20)
    .map((name) => matchTitle(name)?.field)
  if (titlesBelow.includes('st') && titlesBelow.includes('dx')) return unreadable(SIDEWAYS)

  const hint = numberHint(SCORE_KEYS.flatMap((key) => cellsOf(grid, layout, key)))
  const headings = likelyHeadings(grid, layout)
  const sums = { rows: 0, count: 0, st: 0 }

  function isTotal({ cell, cells }: Row): boolean {
    const name = cell('name')
    if (name ? namesTotal(name) || isTotalLabel(cells[0] ?? '') : cells.some(namesTotal)) return true
    if (HEADCOUNT.test(loneText(cells) ?? '') && parseInt(name) === sums.count) return true
    const addsUp = sums.rows > 1 && (cell('count') === String(sums.count) || cell('st') === String(sums.st))
    return addsUp && (!name || mentionsTotal(name) || EVERYONE.test(name))
  }

  return readRows(grid, layout, (row) => {
    if (isTotal(row)) return row.leaveOut('a totals row')
    const name = row.cell('name')
    // Formulas that were filled down past the last member give zeros.
    if (!name && !row.cells.some((cell) => /[\p{L}1-9]/u.test(cell))) return row.leaveOut('an unused row')
    if (loneText(row.cells) === name) {
      const isBanner =
        grid.banners?.has(row.index) && !grid.banners.has(layout.header) && layout.fields.length > 1
      if (isBanner || undecorated(name) !== name) return row.leaveOut('a heading')
      if (headings.has(row.index) && splitHeadcount(name).count === undefined)
        return row.read('name', () =>
          refuse(
            `${quote(name)} could be a heading or a member. End a heading with a colon, or a member with ×1.`,
          ),
        )
    }
    const member = readMember(row, layout.fields, hint)
    sums.rows++
    sums.count += member.scores.count ?? 1
    sums.st += member.scores.st ?? 0
    return member
  })
}
