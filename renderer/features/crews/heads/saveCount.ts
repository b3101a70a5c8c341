import type { Id } from '@shared/core/fields'
import { headsText } from '@shared/core/text/format'
import { setHeadcount } from '@shared/crews/commands/headcount'
import { editRows, type RowEdit } from '@shared/crews/commands/members'
import type { AlikeRows } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import { ask, openDialog } from '@renderer/ui/overlays'
import { rowParts, struckElsewhere } from '../public/rowParts'
import LowerCountDialog from './LowerCountDialog.vue'

/** Saves a typed count, unless it would strike off heads who have other duties: then the GM sees which, first. */
export async function saveCount(crewId: Id, row: AlikeRows, count: number): Promise<void> {
  // Not awaited: closing the dialog waits for this very field to finish saving.
  if (struckElsewhere(crewId, row, count).length > 0)
    void openDialog(LowerCountDialog, { crewId, row, count, parts: rowParts(row.ids, [crewId]) })
  else await useCampaign().dispatch(setHeadcount, { crewId, personIds: row.ids, count })
}

/** The same for a pasted block, which has an edit for each of the first `rows`. */
export async function saveBlock(crewId: Id, rows: readonly AlikeRows[], edits: RowEdit[]): Promise<void> {
  const struck = rows
    .slice(0, edits.length)
    .flatMap((row, at) =>
      struckElsewhere(crewId, row, edits[at]?.fields.count).map(
        (part) => `${headsText(row.person.name, part.heads)} ${part.text}`,
      ),
    )
  const message = `Among those whom the pasted counts strike from the campaign are ${struck.join('; ')}.`
  if (struck.length === 0 || (await ask('Lower these counts?', message, [{ label: 'Paste', value: true }])))
    await useCampaign().dispatch(editRows, { crewId, edits })
}
