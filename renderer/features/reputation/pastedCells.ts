import type { Cell } from '@shared/commands/world/standing'
import { parseReputation } from '@shared/formats/reputation'
import type { Id } from '@shared/model/fields'
import { messageOf, refuse } from '@shared/refusal'

/** Lays a block copied from a spreadsheet over the grid, with its first cell on `corner`. */
export function pastedCells(
  text: string,
  corner: Cell,
  factionIds: readonly Id[],
  crewIds: readonly Id[],
): (Cell & { value: number | null })[] {
  const [top, left] = [factionIds.indexOf(corner.factionId), crewIds.indexOf(corner.crewId)]
  const lines = text.replace(/\r?\n$/, '').split(/\r?\n/)
  return lines.flatMap((line, row) =>
    line.split('\t').map((typed, column) => {
      const [factionId, crewId] = [factionIds[top + row], crewIds[left + column]]
      if (!factionId || !crewId) refuse('Nothing was pasted: the block runs past the edge of the grid.')
      try {
        return { factionId, crewId, value: parseReputation(typed) }
      } catch (error) {
        return refuse(`Nothing was pasted. Row ${row + 1}, column ${column + 1}: ${messageOf(error)}`)
      }
    }),
  )
}
