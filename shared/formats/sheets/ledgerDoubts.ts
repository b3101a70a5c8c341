import type { EntryDraft } from '../drafts'
import { isBlank } from './cells'
import type { DoubtKind } from './doubts'
import type { Row } from './table'
import { isPlainTotal, mentionsTotal, namesTotal } from './totalLabels'

const GROUPS = ['all', 'sinceTotal', 'month', 'income', 'expense'] as const
const nothing = (): { cents: number; entries: number } => ({ cents: 0, entries: 0 })

/** The sums that a totals row could hold at this point of a ledger. */
export class RunningSums {
  private readonly sums = new Map(GROUPS.map((group) => [group, nothing()]))
  private month: number | null = null

  add({ month, cents }: EntryDraft): void {
    if (month !== null && month !== this.month) this.sums.set('month', nothing())
    this.month = month ?? this.month
    for (const [group, sum] of this.sums) {
      if (group === (cents > 0 ? 'expense' : 'income')) continue
      sum.cents += cents
      sum.entries++
    }
  }

  endBlock(): void {
    this.sums.set('sinceTotal', nothing())
  }

  /** The most entries that add up to this amount. */
  entriesIn(cents: number): number {
    return Math.max(...[...this.sums.values()].map((sum) => (sum.cents === cents ? sum.entries : 0)))
  }
}

/** A row's own words, or failing those, the words in any of its cells. */
function wordsOf({ cell, cells }: Row): string[] {
  const own = [cell('category'), cell('note')].filter((text) => !isBlank(text))
  return own.length > 0 ? own : cells.filter((text) => text !== cell('month') && /\p{L}{3}/u.test(text))
}

/** Finds the rows of a ledger that may be no entries. It sees them in order. */
export class LedgerDoubts {
  private readonly sums = new RunningSums()
  private followsTotal = false
  private seen = { dated: false, undated: false, worded: false }

  constructor(private readonly hasMonths: boolean) {}

  add(row: Row, entry: EntryDraft): void {
    this.sums.add(entry)
    this.followsTotal = false
    this.seen[isBlank(row.cell('month')) ? 'undated' : 'dated'] = true
    this.seen.worded ||= wordsOf(row).length > 0
  }

  endBlock(): void {
    this.sums.endBlock()
    this.followsTotal = true
  }

  /** `cents` is undefined where the amount is missing or unreadable. */
  of(row: Row, cents: number | undefined, endsMonth: boolean): DoubtKind | 'total' | undefined {
    const [month, words] = [row.cell('month'), wordsOf(row)]
    if (month.startsWith("'")) return undefined
    const isUndated = isBlank(month)
    const summed = cents === undefined ? 0 : this.sums.entriesIn(cents)
    if (isPlainTotal(month) || (isUndated && row.cells.some(isPlainTotal))) return 'total'
    if (summed > 0 && words.some(isPlainTotal)) return 'total'
    if (mentionsTotal(month) || words.some(namesTotal)) return 'label'

    const lacksMonth = isUndated && this.seen.dated && !this.seen.undated
    const isOdd = summed > 0 || cents === undefined || lacksMonth || this.followsTotal
    const isUnsignedSum = cents !== undefined && this.sums.entriesIn(-cents) > 1
    if (
      (isOdd || isUnsignedSum || (isUndated && (row.endsBlock || this.hasMonths))) &&
      words.some(mentionsTotal)
    )
      return 'label'

    const standsOut = lacksMonth || (words.length === 0 && this.seen.worded)
    if (standsOut ? summed > 1 || isUnsignedSum : summed > 1 && (endsMonth || row.endsBlock)) return 'sum'
    if (standsOut && summed === 1 && endsMonth && words.length === 0) return 'sum'
    return lacksMonth && this.followsTotal ? 'underTotal' : undefined
  }
}
