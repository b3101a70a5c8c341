import { ATTRIBUTES } from '../../model/kinds'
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

function judge(line: Line, tallies: [Tally, ...Tally[]], isLast: boolean): Verdict {
  const { name, scores, hasLists } = line
  const [all] = tallies
  const attributes = filled(line, ATTRIBUTES)
  const isSum = (key: ScoreKey): boolean => tallies.some((tally) => tally.isSum(line, key))
  const areMeans = (): boolean => tallies.some((tally) => attributes.every((key) => tally.isMean(line, key)))
  const areSums = attributes.length > 0 && attributes.every(isSum)

  if (namesTotal(name)) {
    // A total that was typed may be stale, so the label decides, except over the scores of one person.
    const isHuge = (key: ScoreKey): boolean =>
      isSum(key) || (scores[key] ?? 0) >= 1.5 * (all.columns[key]?.max ?? 20)
    if (attributes.length === 0 || attributes.some(isHuge) || !(hasLists || ALSO_A_NAME.test(name)))
      return 'total'
    if (scores.count === 1 && all.heads > 1) return 'member'
    if (areMeans())
      return (scores.count ?? all.heads) === all.heads || /mean/i.test(name) ? 'total' : 'member'
    return hasLists || (scores.count ?? Infinity) < Math.max(all.heads, 2) ? 'member' : 'unsure'
  }
  if (Number(HEADCOUNT.exec(name)?.[1]) === all.heads && filled(line, SCORE_KEYS).length === 0) return 'total'

  const lacksAttributes = attributes.length === 0 && ATTRIBUTES.some((key) => all.columns[key])
  if (!name || mentionsTotal(name) || meansAll(name)) {
    if (areSums) return 'total'
    if (!isSum('count'))
      return /^total /i.test(name) && attributes.length === 0 && (scores.count ?? 1) > 1 ? 'unsure' : 'member'
    if (!areMeans()) return 'member'
    return !name || lacksAttributes || (attributes.length === 0 && !/^crew$/i.test(name)) ? 'total' : 'unsure'
  }
  // Any other label is known only at the foot of the table. Nobody adds up license classes.
  if (!isLast || hasLists || scores.lc !== undefined) return 'member'
  if (areSums && attributes.length > 2) return 'total'
  return lacksAttributes && isSum('count') && all.heads > all.rows ? 'unsure' : 'member'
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

  return lines.map((line, index) => {
    const isExtreme = index > lastPlain && (isMax(line.name) || isMin(line.name))
    const verdict = isExtreme
      ? judgeExtreme(line, above, sinceTotal.rows === 0)
      : judge(line, above.rows > 0 ? [above, sinceTotal] : [whole], index >= lastPlain)
    if (verdict === 'member') for (const tally of [above, sinceTotal]) tally.add(line)
    else sinceTotal = new Tally()
    return verdict
  })
}
