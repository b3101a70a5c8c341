import { refuse } from '../../refusal'
import type { EntryDraft } from '../drafts'
import { quote } from '../quote'
import { isBlank, isTotalLabel, mentionsTotal } from './cells'
import { MONEY_FIELDS } from './columns'
import type { Layout } from './layout'
import type { Row } from './table'

/** Tells totals rows from entries, by their wording and by whether they add up. */
export class Totals {
  private sums = { all: 0, sinceTotal: 0, month: 0, income: 0, expense: 0 }
  private month: number | null = null
  private entries = 0
  private bareEntries = 0

  constructor(private readonly fields: Layout['fields']) {}

  add(row: Row, { month, cents }: EntryDraft): void {
    if (month !== null && month !== this.month) [this.month, this.sums.month] = [month, 0]
    for (const key of ['all', 'sinceTotal', 'month', cents > 0 ? 'income' : 'expense'] as const)
      this.sums[key] += cents
    this.entries++
    if (this.words(row).length === 0) this.bareEntries++
  }

  /** A row that says "Total" and has no month of its own, whatever its amount. */
  isLabeled(row: Row): boolean {
    const month = row.cell('month')
    const says = isBlank(month) ? row.cells.some(isTotalLabel) : isTotalLabel(month) || mentionsTotal(month)
    return this.settle(says)
  }

  addsUp(row: Row, cents: number): boolean {
    const words = this.words(row)
    const matches = cents !== 0 && Object.values(this.sums).includes(cents)
    // A sum typed under the column, with nothing beside it, where every entry has something.
    if (words.length === 0) return this.settle(matches && this.entries > 1 && this.bareEntries === 0)
    return this.settle(matches && words.some(this.entries > 1 ? mentionsOrIsTotal : isTotalLabel))
  }

  /** Refuses a row that reads like a total but does not add up, since either reading could be wrong. */
  mustBeEntry(row: Row): void {
    const isUndated = this.month !== null && isBlank(row.cell('month'))
    const label = this.words(row).find(isUndated ? mentionsTotal : isTotalLabel)
    if (label)
      refuse(
        `${quote(label)} reads like a totals row, but this is not the sum of the rows above. Remove the row, or reword it.`,
      )
  }

  private words(row: Row): string[] {
    return row.cells.filter((cell, column) => {
      const field = this.fields[column]
      return !isBlank(cell) && (field ? !MONEY_FIELDS.includes(field) : /\p{L}/u.test(cell))
    })
  }

  private settle(isTotal: boolean): boolean {
    if (isTotal) this.sums.sinceTotal = 0
    return isTotal
  }
}

function mentionsOrIsTotal(cell: string): boolean {
  return mentionsTotal(cell) || isTotalLabel(cell)
}
