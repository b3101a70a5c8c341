import { ATTRIBUTES } from '../../crews/kinds'
import { type MemberDraft, SCORE_KEYS, type ScoreKey } from '../drafts'
import { isMax, isMin, mayNameTotal, meansAll, mentionsTotal, namesTotal } from './totalLabels'

/** A roster's row, with its name as written and those of its scores that can be read. */
export interface Line extends Pick<MemberDraft, 'name' | 'scores'> {
  hasLists: boolean
}

export type Verdict = 'member' | 'total' | 'unsure'

interface Column {
  cells: number
  sum: number
  heads: number
  sumByHeads: number
  min: number
  max: number
}

const HEADCOUNT = /^(\d+) (people|members|heads)( in all| total)?$/i
const ALSO_A_NAME = /^(total|sum|mean|tot)$/i

/** The figures of some members, column by column. */
class Tally {
  rows = 0
  heads = 0
  readonly columns: Partial<Record<ScoreKey, Column>> = {}

  add({ scores }: Line): void {
    const heads = scores.count ?? 1
    this.rows++
    this.heads += heads
    for (const key of SCORE_KEYS) {
      const score = scores[key]
      if (score === undefined) continue
      const column = (this.columns[key] ??= {
        cells: 0,
        sum: 0,
        heads: 0,
        sumByHeads: 0,
        min: score,
        max: score,
      })
      column.cells++
      column.sum += score
      column.heads += heads
      column.sumByHeads += score * heads
      column.min = Math.min(column.min, score)
      column.max = Math.max(column.max, score)
    }
  }

  isSum({ scores }: Line, key: ScoreKey): boolean {
    const column = this.columns[key]
    const sums = key === 'count' ? [this.heads, column?.sum] : [column?.sum, column?.sumByHeads]
    return this.rows > 1 && (scores[key] ?? 0) > (column?.max ?? 1) && sums.includes(scores[key])
  }

  /** Rounded either way, and by rows or by heads. */
  isMean({ scores }: Line, key: ScoreKey): boolean {
    const column = this.columns[key]
    const means = column ? [column.sum / column.cells, column.sumByHeads / column.heads] : []
    return means.some((mean) => Math.abs(mean - (scores[key] ?? Infinity)) < 1)
  }
}

const filled = ({ scores }: Line, keys: readonly ScoreKey[]): ScoreKey[] =>
  keys.filter((key) => scores[key] !== undefined)

/** Max and Min are people, unless they close the table and hold the extreme of every column. */
function judgeExtreme(line: Line, { columns }: Tally, followsTotal: boolean): Verdict {
  const keys = filled(line, SCORE_KEYS)
  const end = isMax(line.name) ? 'max' : 'min'
  if (line.hasLists || keys.some((key) => columns[key]?.[end] !== line.scores[key])) return 'member'
  const telling = keys.filter((key) => columns[key]?.min !== columns[key]?.max).length
  if (telling > 2 || (followsTotal && keys.length > 0)) return 'total'
  return telling > 0 ? 'unsure' : 'member'
}

/** How a row's figures compare with all the members above it, and with those since the last total. */
interface Comparison {
  all: Tally
  attributes: ScoreKey[]
  isSum: (key: ScoreKey) => boolean
  /** The tally whose averages the row's attributes are, the smaller first. */
  averaged: () => Tally | undefined
}

function compare(line: Line, all: Tally, sinceTotal: Tally): Comparison {
  const attributes = filled(line, ATTRIBUTES)
  return {
    all,
    attributes,
    isSum: (key) => all.isSum(line, key) || sinceTotal.isSum(line, key),
    averaged: () => [sinceTotal, all].find((tally) => attributes.every((key) => tally.isMean(line, key))),
  }
}

/** A total that was typed may be stale, so its label decides, except over the scores of one person. */
function judgeLabeled(
  { name, scores, hasLists }: Line,
  { all, attributes, isSum, averaged }: Comparison,
): Verdict {
  const isHuge = (key: ScoreKey): boolean =>
    isSum(key) || (scores[key] ?? 0) >= 1.5 * (all.columns[key]?.max ?? 20)
  if (!(hasLists || ALSO_A_NAME.test(name)) || attributes.every(isHuge)) return 'total'
  const group = averaged()
  if (group && ((scores.count ?? group.heads) === group.heads || /mean/i.test(name))) return 'total'
  if (scores.count === 1 && all.heads > 1) return 'member'
  if (isSum('count') || attributes.some(isSum)) return 'total'
  return hasLists || (scores.count ?? Infinity) < Math.max(all.heads, 2) ? 'member' : 'unsure'
}

/** Without a clear label, a row is a total only if it adds up. */
function judgeUnlabeled(
  line: Line,
  { all, attributes, isSum, averaged }: Comparison,
  isLast: boolean,
): Verdict {
  const { name, scores, hasLists } = line
  if (Number(HEADCOUNT.exec(name)?.[1]) === all.heads && filled(line, SCORE_KEYS).length === 0) return 'total'
  const isBare = attributes.length === 0
  const areSums = !isBare && attributes.every(isSum)
  const standsOut = isBare && ATTRIBUTES.some((key) => all.columns[key])

  if (!name || mentionsTotal(name) || meansAll(name)) {
    if (areSums) return 'total'
    if (!isSum('count'))
      return /^total /i.test(name) && isBare && (scores.count ?? 1) > 1 ? 'unsure' : 'member'
    if (!isBare && !averaged()) return 'member'
    return !name || standsOut || (isBare && !/^crew$/i.test(name)) ? 'total' : 'unsure'
  }
  // Any other word is taken for a label only at the foot of the table. Nobody adds up license classes.
  if (!isLast || hasLists || scores.lc !== undefined) return 'member'
  if (areSums && attributes.length > 2) return 'total'
  return standsOut && isSum('count') && all.heads > all.rows ? 'unsure' : 'member'
}

/** Tells a roster's totals and statistics from its members, by their labels and by their figures. */
export function judgeLines(lines: Line[]): Verdict[] {
  const isPlain = lines.map(
    ({ name }) => !!name && !namesTotal(name) && !mentionsTotal(name) && !mayNameTotal(name),
  )
  const lastPlain = isPlain.lastIndexOf(true)
  const [whole, above] = [new Tally(), new Tally()]
  for (const [index, line] of lines.entries()) if (isPlain[index]) whole.add(line)
  let sinceTotal = new Tally()

  function judge(line: Line, index: number): Verdict {
    if (index > lastPlain && (isMax(line.name) || isMin(line.name)))
      return judgeExtreme(line, above, sinceTotal.rows === 0)
    // A total may also stand over its members.
    const comparison = compare(line, above.rows > 0 ? above : whole, sinceTotal)
    return namesTotal(line.name)
      ? judgeLabeled(line, comparison)
      : judgeUnlabeled(line, comparison, index >= lastPlain)
  }

  return lines.map((line, index) => {
    const verdict = judge(line, index)
    if (verdict === 'member') for (const tally of [above, sinceTotal]) tally.add(line)
    else sinceTotal = new Tally()
    return verdict
  })
}
