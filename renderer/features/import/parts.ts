import type { CharacterDraft, EntryDraft, MemberDraft } from '@shared/formats/drafts'
import type { Grid } from '@shared/formats/sheets/grid'
import type { Layout } from '@shared/formats/sheets/layout'
import type { LedgerOptions } from '@shared/formats/sheets/ledger'
import type { Reading } from '@shared/formats/sheets/table'
import type { Id } from '@shared/core/fields'
import type { WholeCampaign } from '@shared/campaign/state'

// A preview has a part for each file, or each sheet of a workbook: what was read, and what the GM chose.

interface Titled {
  title: string
  included: boolean
}

export interface RefusedPart extends Titled {
  kind: 'refused'
  message: string
}

export interface CharacterPart extends Titled {
  kind: 'character'
  character: CharacterDraft
  /** Scaled down. */
  portrait?: string
  // Each choice is absent until the GM makes it.
  /** The member to update, or null for a new one. */
  personId?: Id | null
  stress?: ReadonlyMap<string, boolean>
  withGear?: boolean
  withPortrait?: boolean
}

export interface SheetSource {
  grid: Grid
  layout: Layout
  options: LedgerOptions
}

export type SheetReading = Omit<Reading<unknown>, 'items'> & { members: MemberDraft[]; entries: EntryDraft[] }

export interface SheetPart extends Titled, SheetSource {
  kind: 'sheet'
  reading: SheetReading
  /** True while `reading` is behind a change of columns, options or cells. */
  stale?: boolean
  skipProblems?: boolean
  /** Adds rows even where the roster or the ledger already has them. */
  addKnown?: boolean
  sharesNotes?: boolean
}

export interface CrewPart extends Titled {
  kind: 'crew'
  contents: WholeCampaign
}

export type Part = RefusedPart | CharacterPart | SheetPart | CrewPart
