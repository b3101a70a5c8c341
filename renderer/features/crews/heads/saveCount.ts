import type { Id } from '@shared/core/fields'
import { setHeadcount } from '@shared/crews/commands/headcount'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import { rowParts } from '../public/rowParts'
import LowerCountDialog from './LowerCountDialog.vue'

/** Saves a typed count, unless it would strike off heads who have other duties: then the GM sees which, first. */
export async function saveCount(crewId: Id, row: AlikeRows, count: number): Promise<void> {
  const parts = rowParts(row.ids, [crewId])
  const free = parts.find((part) => !part.text)?.heads ?? 0
  // Not awaited: closing the dialog waits for this very field to finish saving.
  if (count > 0 && row.person.count - count > free)
    void openDialog(LowerCountDialog, { crewId, row, count, parts })
  else await useCampaign().dispatch(setHeadcount, { crewId, personIds: row.ids, count })
}
