import type { Campaign } from '../../campaign/schema'
import { LIMITS } from '../../core/limits'
import type { EntryDraft } from '../drafts'
import type { DecimalMark } from '../number'
import { checkLength, tidyName } from '../text'
import { loneText, undecorated } from './asides'
import { isBlank } from './cells'
import { type Direction, sectionOf } from './direction'
import type { Grid } from './grid'
import type { Layout } from './layout'
import { amountReader } from './ledgerAmount'
import { LedgerDoubts } from './ledgerDoubts'
import { type MonthOptions, Months } from './ledgerMonth'
import { cellsOf, type Reading, readRows, type Row } from './table'

export type LedgerCampaign = Pick<Campaign, 'calendar' | 'month' | 'currency'>

export interface LedgerOptions extends MonthOptions {
  decimalMark?: DecimalMark | undefined
}

function endingAt(entries: EntryDraft[], open: number): EntryDraft[] {
  const last = entries.reduce((latest, { month }) => Math.max(latest, month ?? -Infinity), -Infinity)
  return entries.map((entry) =>
    entry.month === null ? entry : { ...entry, month: entry.month + open - last, fileMonth: entry.month },
  )
}

export function readLedger(
  grid: Grid,
  layout: Layout,
  campaign: LedgerCampaign,
  options: LedgerOptions,
): Reading<EntryDraft> {
  const { fields, header } = layout
  const monthCells = cellsOf(grid, layout, 'month')
  const months = new Months(monthCells, campaign, options)
  const amountOf = amountReader(grid, layout, {
    currency: campaign.currency,
    decimalMark: options.decimalMark,
  })
  const doubts = new LedgerDoubts(!monthCells.every(isBlank))

  /** Which way money goes under the last heading that said. */
  let section: Direction | undefined
  for (const cells of [[grid.name ?? ''], ...grid.rows.slice(0, Math.max(header, 0))]) {
    const title = undecorated(loneText(cells) ?? '')
    if (sectionOf(title)) section = sectionOf(title)
    else if (!fields.includes('month') && /^\p{L}+( \d+)?$/u.test(title)) months.takeHeading(title)
  }

  /** Whether a row only says what the rows below it are. */
  function takeHeading({ cells, cell, index }: Row): boolean {
    const lone = loneText(cells) ?? ''
    const title = undecorated(lone)
    if (!title) return false
    section = sectionOf(title) ?? section
    if (sectionOf(title)) return true
    const leadsUndated =
      isBlank(monthCells[index - header] ?? '') && !(grid.rows[index + 1] ?? []).every(isBlank)
    return leadsUndated && (lone === cell('month') || /\p{L}{3}/u.test(title)) && months.takeHeading(title)
  }

  const reading = readRows(grid, layout, (row) => {
    if (takeHeading(row)) return row.leaveOut('a heading')
    const cents = amountOf(row, section)
    const endsMonth = (monthCells[row.index - header] ?? '') !== row.cell('month') || row.isLast
    const standsAlone = cents === undefined && /\p{L}{4}|^\D+$/u.test(loneText(row.cells) ?? '')
    if (!row.passes(doubts.of(row, cents, endsMonth) ?? (standsAlone ? 'heading' : undefined)))
      return void doubts.endBlock()
    const entry: EntryDraft = {
      month: months.of(row) ?? null,
      cents: cents ?? 0,
      category: row.read('category', (text) => checkLength(tidyName(text))) ?? '',
      note: row.read('note', (text) => checkLength(text, LIMITS.textLength)) ?? '',
    }
    doubts.add(row, entry)
    return entry
  })
  return options.laterMonths === 'shift'
    ? { ...reading, items: endingAt(reading.items, campaign.month) }
    : reading
}
