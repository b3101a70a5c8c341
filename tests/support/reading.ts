import { readFileSync } from 'node:fs'
import { readDelimited } from '@shared/formats/sheets/delimited'
import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Answer } from '@shared/formats/sheets/doubts'
import type { Grid } from '@shared/formats/sheets/grid'
import { type Layout, proposeLayout } from '@shared/formats/sheets/layout'
import { type LedgerOptions, readLedger } from '@shared/formats/sheets/ledger'
import { readRoster } from '@shared/formats/sheets/roster'
import type { Reading } from '@shared/formats/sheets/table'
import { COMMON_MONTHS } from '@shared/time/calendar'

export const CAMPAIGN = {
  calendar: { monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 },
  month: 5,
  currency: '$',
}

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url))
export const utf8 = (text: string) => new TextEncoder().encode(text)

const gridOf = (source: string | Grid) => (typeof source === 'string' ? readDelimited(source) : source)

/** Gives `answer` to every doubtful row, also to those that other answers bring up. */
function read<Item>(grid: Grid, kind: SheetKind, reader: (layout: Layout) => Reading<Item>, answer?: Answer) {
  const answers: Record<number, Answer> = {}
  for (;;) {
    const reading = reader({ ...proposeLayout(grid, [kind])!, answers })
    const open = reading.doubts.filter((doubt) => !doubt.answer)
    if (!answer || open.length === 0) return reading
    for (const { row } of open) answers[row] = answer
  }
}

export function roster(source: string | Grid, answer?: Answer) {
  const grid = gridOf(source)
  return read(grid, 'roster', (layout) => readRoster(grid, layout), answer)
}

export function ledger(
  source: string | Grid,
  options: Partial<LedgerOptions> = {},
  campaign = CAMPAIGN,
  answer?: Answer,
) {
  const grid = gridOf(source)
  return read(
    grid,
    'ledger',
    (layout) => readLedger(grid, layout, campaign, { laterMonths: 'keep', ...options }),
    answer,
  )
}

export const problemsOf = ({ problems }: { problems: { message: string }[] }) =>
  problems.map(({ message }) => message).join('\n')
