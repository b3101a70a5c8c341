import type { Campaign } from '../../campaign/schema'
import { Refusal, refuse } from '../../core/refusal'
import { monthText } from '../../time/text'
import { parseInteger } from '../number'
import { quote } from '../quote'
import { isBlank } from './cells'
import { type DateOrder, dateOrderOf, type MonthContext, readMonth } from './month'
import type { Row } from './table'

/** What the GM can settle when a file leaves its dates open. */
export interface MonthOptions {
  dateOrder?: DateOrder | undefined
  year?: number | undefined
  /** A row without a month takes that of the row above, as under a merged cell. */
  fillDown?: boolean
  /** What to do about months after the campaign's open one. `shift` moves every month so that the last is the open one. */
  laterMonths: 'report' | 'shift' | 'keep'
}

/** Reads the month of each row of a ledger in turn. */
export class Months {
  private readonly context: MonthContext
  private readonly known = new Map<string, number>()
  private above: number | null = null
  private yearAbove: number | undefined
  private heading = ''

  constructor(
    cells: string[],
    private readonly campaign: Pick<Campaign, 'calendar' | 'month'>,
    private readonly options: MonthOptions,
  ) {
    const { calendar, month } = campaign
    this.context = {
      calendar,
      year: options.year,
      isFirstYear: month < calendar.monthNames.length,
      dateOrder: options.dateOrder ?? dateOrderOf(cells),
    }
  }

  /** If a heading names a month, it becomes that of the rows below that have none. */
  takeHeading(text: string): boolean {
    try {
      readMonth(text, { ...this.context, year: this.campaign.calendar.startYear })
    } catch (error) {
      if (error instanceof Refusal) return false
      throw error
    }
    this.heading = text
    return true
  }

  /** Null when the row has none, and undefined when its cell has a problem. */
  of(row: Row): number | null | undefined {
    const isUndated = isBlank(row.cell('month'))
    if (isUndated && !this.heading) return this.options.fillDown ? this.above : null
    if (!isUndated) this.heading = ''
    const lacksYear = isBlank(row.cell('year'))
    if (!lacksYear) this.yearAbove = row.read('year', (text) => parseInteger(text))
    const year = lacksYear && !this.options.fillDown ? undefined : this.yearAbove
    return row.read('month', (text) => this.place(this.heading || text.replace(/^'/, ''), year))
  }

  private place(text: string, year: number | undefined): number {
    const { calendar, month: open } = this.campaign
    const month = this.known.get(`${year} ${text}`) ?? readMonth(text, this.context, year)
    this.known.set(`${year} ${text}`, month)
    // February after December is most likely in the next year, but the file does not say so.
    const goesBack = (this.above ?? month) - month > (calendar.monthNames.length * 2) / 3
    this.above = month
    const isUnplaced = year === undefined && this.options.year === undefined && !/\d{3}/.test(text)
    if (isUnplaced && ((goesBack && !/\d$/.test(text)) || this.yearAbove !== undefined))
      refuse(`${quote(text)} could be in more than one year. Give its year.`)
    if (month > open && this.options.laterMonths === 'report')
      refuse(
        `${quote(text)} is ${monthText(calendar, month)}, and the campaign has only reached ${monthText(calendar, open)}.`,
      )
    return month
  }
}
