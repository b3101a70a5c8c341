import { readImportFile } from '@shared/formats/importFile'
import type { SheetKind } from '@shared/formats/sheets/columns'
import { readDelimited } from '@shared/formats/sheets/delimited'
import { type Grid, widthOf } from '@shared/formats/sheets/grid'
import { layoutAt, proposeLayout, tableSheets } from '@shared/formats/sheets/layout'
import { type LedgerCampaign, readLedger } from '@shared/formats/sheets/ledger'
import { readRoster } from '@shared/formats/sheets/roster'
import type { OpenedFile } from '@shared/ipc/files'
import { messageOf, refuse } from '@shared/core/refusal'
import type { Part, SheetPart, SheetReading, SheetSource } from './parts'

interface Setting {
  campaign: LedgerCampaign
  /** What a sheet is taken for when its titles do not tell. */
  kind: SheetKind
}

function readSheet({
  grid,
  layout,
  options,
  campaign,
}: SheetSource & Pick<Setting, 'campaign'>): SheetReading {
  if (layout.kind === 'roster') {
    const { items, ...rest } = readRoster(grid, layout)
    return { ...rest, members: items, entries: [] }
  }
  const { items, ...rest } = readLedger(grid, layout, campaign, options)
  return { ...rest, members: [], entries: items }
}

/** Without titles that we know, pasted cells are taken to have none and a file to have some of its own. */
function sheetPart(title: string, grid: Grid, { campaign, kind }: Setting, isPasted: boolean): SheetPart {
  const layout =
    proposeLayout(grid) ??
    layoutAt(grid.rows, kind, isPasted ? -1 : grid.rows.findIndex((row) => row.join('')))
  const source: SheetSource = { grid, layout, options: { laterMonths: 'report' } }
  return {
    kind: 'sheet',
    title,
    included: true,
    ...source,
    reading: readSheet({ ...source, campaign }),
  }
}

async function partsOf({ name, bytes }: OpenedFile, setting: Setting): Promise<Part[]> {
  const file = await readImportFile(name, bytes)
  if (file.kind !== 'sheets') return [{ ...file, title: name, included: true }]
  const sheets = file.sheets.filter(({ rows }) => widthOf(rows) > 0)
  if (sheets.length === 0) refuse('This file has no cells with anything in them.')
  const tables = tableSheets(sheets)
  return sheets.map((sheet, index) => ({
    ...sheetPart(sheets.length > 1 ? `${name} › ${sheet.name}` : name, sheet, setting, false),
    included: tables.size > 0 ? tables.has(sheet) : index === 0,
  }))
}

/** The slow work of an import, which a worker does so that the window stays responsive. */
export const JOBS = {
  readSheet,
  readFile: ({ file, ...setting }: Setting & { file: OpenedFile }): Promise<Part[]> =>
    partsOf(file, setting).catch((error: unknown) => [
      { kind: 'refused', title: file.name, included: false, message: messageOf(error) },
    ]),
  readPasted: ({ text, ...setting }: Setting & { text: string }): Part[] => [
    sheetPart('Pasted cells', readDelimited(text, '\t'), setting, true),
  ],
}
export type Jobs = typeof JOBS
