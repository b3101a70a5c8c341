import type { Cell } from '@shared/standing/commands/standing'
import { parseReputation } from '@shared/formats/reputation'
import type { Id } from '@shared/core/fields'
import { mapBlock } from '@renderer/ui/pastedBlock'

/** Lays a block copied from a spreadsheet over the grid, with its first cell on `corner`. */
export function pastedCells(
  text: string,
  corner: Cell,
  factionIds: readonly Id[],
  crewIds: readonly Id[],
): (Cell & { value: number | null })[] {
  const rows = factionIds.slice(factionIds.indexOf(corner.factionId))
  const columns = crewIds.slice(crewIds.indexOf(corner.crewId))
  return mapBlock(text, rows, columns, (typed, factionId, crewId) => ({
    factionId,
    crewId,
    value: parseReputation(typed),
  })).flat()
}
