import { ATTRIBUTES } from '../../crews/kinds'
import type { MemberDraft, ScoreKey } from '../drafts'
import { splitHeadcount } from '../headcount'
import { loneText, undecorated } from './asides'
import { LIST_FIELDS } from './columns'
import type { DoubtKind } from './doubts'
import type { Row } from './table'
import { isPlainTotal, mentionsTotal, namesTotal } from './totalLabels'

type Scores = MemberDraft['scores']
const ADDED_UP: ScoreKey[] = ['count', ...ATTRIBUTES, 'hp']

/** The figures of some members, added up by rows and by heads. */
class Tally {
  private rows = 0
  private readonly byRows: Scores = {}
  private readonly byHeads: Scores = {}
  readonly highest: Scores = {}

  add(scores: Scores): void {
    this.rows++
    for (const key of ADDED_UP) {
      const score = scores[key] ?? 0
      this.byRows[key] = (this.byRows[key] ?? 0) + score
      this.byHeads[key] = (this.byHeads[key] ?? 0) + (scores.count ?? 1) * (key === 'count' ? 1 : score)
      this.highest[key] = Math.max(this.highest[key] ?? 0, score)
    }
  }

  isSum(scores: Scores, key: ScoreKey): boolean {
    const score = scores[key] ?? 0
    const isMore = this.rows > 1 && score > (this.highest[key] ?? 0)
    return isMore && [this.byRows[key], this.byHeads[key]].includes(score)
  }
}

/** Finds the rows of a roster that may be no members. It sees them in order. */
export class RosterDoubts {
  private readonly all = new Tally()
  private sinceTotal = new Tally()

  /** `hasFullRows` is false for a bare list of names. */
  constructor(private readonly hasFullRows: boolean) {}

  add(scores: Scores): void {
    this.all.add(scores)
    this.sinceTotal.add(scores)
  }

  endBlock(): void {
    this.sinceTotal = new Tally()
  }

  of(row: Row, scores: Scores): DoubtKind | 'total' | undefined {
    const name = row.cell('name')
    const labels = name ? [name] : row.cells
    const isSum = (key: ScoreKey): boolean =>
      this.all.isSum(scores, key) || this.sinceTotal.isSum(scores, key)
    const attributes = ATTRIBUTES.filter((key) => scores[key] !== undefined)

    if (labels.some(isPlainTotal) || isPlainTotal(row.cells[0] ?? '')) {
      // Someone may be called Total, and then has a language, or a score too low for a sum.
      const isLow = ADDED_UP.some((key) => (scores[key] ?? Infinity) < (this.sinceTotal.highest[key] ?? 0))
      const hasLists = LIST_FIELDS.some((field) => /\p{L}/u.test(row.cell(field)))
      return hasLists || (isLow && !isSum('count')) ? 'label' : 'total'
    }
    if (labels.some(namesTotal)) return 'label'
    if (attributes.length > 0 ? attributes.every(isSum) : isSum('count') && row.endsBlock) return 'sum'
    if ((!name || mentionsTotal(name)) && isSum('count')) return 'sum'
    if (mentionsTotal(name) && attributes.length === 0 && this.hasFullRows) return 'label'
    return this.mayBeHeading(row) ? 'heading' : undefined
  }

  /** A short name that ends the table heads nothing, and one with a count is people. */
  private mayBeHeading({ cells, cell, isLast, isSetApart }: Row): boolean {
    const text = loneText(cells)
    if (!text || !/\p{L}/u.test(text) || splitHeadcount(text).count !== undefined) return false
    const words = text.split(' ').length
    if (undecorated(text) !== text || text !== cell('name') || words > 7) return true
    return this.hasFullRows && (!isLast || isSetApart || words > 3 || /^[\d(*]/.test(text))
  }
}
