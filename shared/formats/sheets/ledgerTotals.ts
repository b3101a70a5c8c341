import { refuse } from '../../core/refusal'
import type { EntryDraft } from '../drafts'
import { quote } from '../quote'
import { isBlank } from './cells'
import { MONEY_FIELDS } from './columns'
import type { Layout } from './layout'
import type { Row } from './table'
import { isAverage, isTotalLabel, mentionsTotal, namesTotal } from './totalLabels'

const CARRIED_OVER =
  /^((opening|starting|beginning|previous) balance|(balance )?((brought|carried) (forward|over)|[bc]\/f|forward))\W*$/i
/** What LibreOffice's Subtotals command writes after a group's name. */
const GROUP_RESULT = / (result|sum|ergebnis|résultat)$/i
const isCarriedOver = (cell: string): boolean => CARRIED_OVER.test(cell)

interface Sum {
  cents: number
  entries: number
}
const nothing = (): Sum => ({ cents: 0, entries: 0 })

/** Tells totals rows from entries, by their wording and by whether they add up. */
export class Totals {
  private sums = {
    all: nothing(),
    sinceTotal: nothing(),
    month: nothing(),
    income: nothing(),
    expense: nothing(),
  }
  private readonly byCategory = new Map<string, number>()
  private month: number | null = null
  private bareEntries = 0
  private undatedEntries = 0
  private followsTotal = false
  private hasGaps = false

  constructor(
    private readonly fields: Layout['fields'],
    private readonly hasMonths: boolean,
  ) {}

  add(row: Row, { month, cents }: EntryDraft): void {
    this.hasGaps ||= row.isSetApart && this.sums.sinceTotal.entries > 0
    this.followsTotal = false
    if (month !== null && month !== this.month) [this.month, this.sums.month] = [month, nothing()]
    for (const key of ['all', 'sinceTotal', 'month', cents > 0 ? 'income' : 'expense'] as const) {
      this.sums[key].cents += cents
      this.sums[key].entries++
    }
    this.byCategory.set(row.cell('category'), (this.byCategory.get(row.cell('category')) ?? 0) + cents)
    if (!isBlank(row.cell('month'))) return
    this.undatedEntries++
    if (this.texts(row).length === 0) this.bareEntries++
  }

  /** A row that says "Total" and has no month of its own, whatever its amount. */
  isLabeled(row: Row): boolean {
    const month = row.cell('month')
    return this.settle(
      isBlank(month)
        ? row.cells.some(isTotalLabel) ||
            isAverage(this.texts(row).join()) ||
            MONEY_FIELDS.some((field) => mentionsTotal(row.cell(field)))
        : namesTotal(month) || mentionsTotal(month) || GROUP_RESULT.test(month),
    )
  }

  /** A balance that stands only in a column of running balances. */
  isBareBalance(row: Row): boolean {
    return MONEY_FIELDS.every((field) => isBlank(row.cell(field))) && row.cells.some(isCarriedOver)
  }

  /** Whether a row sums up those above it. Refuses one that could as well be an entry. */
  addsUp(row: Row, cents: number): boolean {
    return this.settle(this.judge(row, cents))
  }

  private judge(row: Row, cents: number): boolean {
    const texts = this.texts(row)
    const isUndated = isBlank(row.cell('month'))
    const mention = texts.find(mentionsTotal)
    // A sum of expenses is often written without its minus sign, and what is left under Expense.
    const unsigned = mention
      ? [this.sums.expense, ...(this.fields.includes('expense') ? [this.sums.all] : [])]
      : []
    const summed = Math.max(
      ...Object.values(this.sums).map((sum) => (sum.cents === cents ? sum.entries : 0)),
      ...unsigned.map((sum) => (sum.cents === -cents ? sum.entries : 0)),
    )
    const unsure = (label: string, why: string): never =>
      refuse(`${quote(label)} reads like a totals row, but ${why}. Remove the row, or reword it.`)
    const sumsUp = (label: string): true =>
      summed > 0 || unsure(label, 'this is not the sum of the rows above')

    // An opening balance is money in hand, unless it repeats the rows above or follows their total.
    const carried = texts.find(isCarriedOver)
    const repeats = this.followsTotal || (cents !== 0 && cents === this.sums.all.cents)
    const label = texts.find(isTotalLabel) ?? (repeats ? carried : undefined)
    if (label) return sumsUp(label)
    if (carried) return false
    // A sum typed under the column with nothing beside it: set apart, or where every entry has something.
    if (texts.length === 0)
      return isUndated && summed > 1 && (this.bareEntries === 0 || (row.isSetApart && !this.hasGaps))

    const standsOut = isUndated && this.undatedEntries === 0
    const sumsCategory = texts.length === 1 && this.byCategory.get(texts[0] ?? '') === cents
    if (standsOut && this.followsTotal && sumsCategory) return true
    if (!mention) return standsOut && summed > 1 && unsure(texts[0] ?? '', 'it could also be an entry')
    if (isUndated && (this.month !== null || this.hasMonths)) return sumsUp(mention)
    // Matching one row is an everyday coincidence, as with an advance and a balance of the same size.
    const signs = Number(summed > 1) + Number(texts.length === 1)
    return summed > 0 && signs > 0 && (signs > 1 || unsure(mention, 'it could also be an entry'))
  }

  private texts(row: Row): string[] {
    return row.cells.filter((cell, column) => {
      const field = this.fields[column]
      return field ? (field === 'category' || field === 'note') && !isBlank(cell) : /\p{L}/u.test(cell)
    })
  }

  private settle(isTotal: boolean): boolean {
    if (isTotal) [this.followsTotal, this.sums.sinceTotal] = [true, nothing()]
    return isTotal
  }
}
