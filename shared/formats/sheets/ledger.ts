import { LIMITS } from '../../limits'
import type { Campaign } from '../../model/campaign'
import { refuse } from '../../refusal'
import { monthText } from '../../text/format'
import type { EntryDraft } from '../drafts'
import { parseInteger } from '../number'
import { quote } from '../quote'
import { checkLength, tidyName } from '../text'
import { isBlank } from './cells'
import { MONEY_FIELDS } from './columns'
import type { Grid, Layout } from './layout'
import { amountReader } from './ledgerAmount'
import { Totals } from './ledgerTotals'
import { dateOrderOf, readMonth } from './month'
import type { DateOrder, MonthContext } from './month'
import { cellsOf, readRows } from './table'
import type { Reading, Row } from './table'

export type LedgerCampaign = Pick<Campaign, 'calendar' | 'month' | 'currency'>

/** What the GM can settle when a file leaves it open. */
export interface LedgerOptions {
  dateOrder?: DateOrder | undefined
  year?: number | undefined
  /** A row without a month takes that of the row above, as under a merged cell. */
  fillDown?: boolean
  /** What to do about months after the campaign's open one. `shift` moves every month so that the last is the open one. */
  laterMonths: 'report' | 'shift' | 'keep'
}

function endingAt(entries: EntryDraft[], open: number): EntryDraft[] {
  const last = entries.reduce((latest, { month }) => Math.max(latest, month ?? -Infinity), -Infinity)
  return entries.map((entry) =>
    entry.month === null ? entry : { ...entry, month: entry.month + open - last },
  )
}

export function readLedger(
  grid: Grid,
  layout: Layout,
  { calendar, month: open, currency }: LedgerCampaign,
  options: LedgerOptions,
): Reading<EntryDraft> {
  const context: MonthContext = {
    calendar,
    year: options.year,
    isFirstYear: open < calendar.monthNames.length,
    dateOrder: options.dateOrder ?? dateOrderOf(cellsOf(grid, layout, 'month')),
  }
  const amountOf = amountReader(grid, layout, currency)
  const amountField = MONEY_FIELDS.find((field) => layout.fields.includes(field)) ?? 'amount'
  const totals = new Totals(layout.fields)
  const known = new Map<string, number>()
  let above: number | null = null
  let yearAbove: number | undefined

  function monthOf(row: Row): number | null | undefined {
    if (isBlank(row.cell('month'))) return options.fillDown ? above : null
    const lacksYear = isBlank(row.cell('year'))
    if (!lacksYear) yearAbove = row.read('year', (text) => parseInteger(text))
    const year = lacksYear && !options.fillDown ? undefined : yearAbove
    return row.read('month', (text) => {
      const month = known.get(`${year} ${text}`) ?? readMonth(text, context, year)
      const isUnplaced = year === undefined && options.year === undefined && !/\d{3}/.test(text)
      // January after December is most likely in the next year, but the file does not say so.
      const wraps =
        above !== null &&
        month < above &&
        above - month === calendar.monthNames.length - 1 &&
        !/\d/.test(text)
      known.set(`${year} ${text}`, (above = month))
      if (isUnplaced && (wraps || yearAbove !== undefined))
        refuse(`${quote(text)} could be in more than one year. Give its year.`)
      if (month > open && options.laterMonths === 'report')
        refuse(
          `${quote(text)} is ${monthText(calendar, month)}, and the campaign has only reached ${monthText(calendar, open)}.`,
        )
      return month
    })
  }

  const reading = readRows(grid, layout, (row) => {
    if (totals.isLabeled(row)) return row.leaveOut('a totals row')
    if (totals.isBareBalance(row)) return row.leaveOut('a balance with no amount')
    const cents = amountOf(row)
    if (cents !== undefined && row.read(amountField, () => totals.addsUp(row, cents)))
      return row.leaveOut('a totals row')
    const entry: EntryDraft = {
      month: monthOf(row) ?? null,
      cents: cents ?? 0,
      category: row.read('category', (text) => checkLength(tidyName(text))) ?? '',
      note: row.read('note', (text) => checkLength(text, LIMITS.textLength)) ?? '',
    }
    totals.add(row, entry)
    return entry
  })
  return options.laterMonths === 'shift' ? { ...reading, items: endingAt(reading.items, open) } : reading
}
