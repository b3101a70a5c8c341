import { readFileSync } from 'node:fs'
import { readDelimited } from '@shared/formats/sheets/delimited'
import type { SheetKind } from '@shared/formats/sheets/columns'
import type { Answer } from '@shared/formats/sheets/doubts'
import type { Grid } from '@shared/formats/sheets/grid'
import { proposeLayout } from '@shared/formats/sheets/layout'
import { type LedgerOptions, readLedger } from '@shared/formats/sheets/ledger'
import { readRoster } from '@shared/formats/sheets/roster'
import { COMMON_MONTHS } from '@shared/time/calendar'

export const CAMPAIGN = {
  calendar: { monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 },
  month: 5,
  currency: '$',
}

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url))
export const utf8 = (text: string) => new TextEncoder().encode(text)

const gridOf = (source: string | Grid) => (typeof source === 'string' ? readDelimited(source) : source)

/** `answer` is given to every doubtful row. */
function layoutOf(grid: Grid, kind: SheetKind, answer?: Answer) {
  return { ...proposeLayout(grid, [kind])!, answers: answer && grid.rows.map(() => answer) }
}

export function roster(source: string | Grid, answer?: Answer) {
  const grid = gridOf(source)
  return readRoster(grid, layoutOf(grid, 'roster', answer))
}

export function ledger(
  source: string | Grid,
  options: Partial<LedgerOptions> = {},
  campaign = CAMPAIGN,
  answer?: Answer,
) {
  const grid = gridOf(source)
  return readLedger(grid, layoutOf(grid, 'ledger', answer), campaign, { laterMonths: 'keep', ...options })
}

export const problemsOf = ({ problems }: { problems: { message: string }[] }) =>
  problems.map(({ message }) => message).join('\n')
