import { computed, type ComputedRef } from 'vue'
import { signedText } from '@shared/core/text/format'
import type { Cell } from '@shared/standing/commands/standing'
import type { ReputationChange } from '@shared/standing/schema'
import { useArchive } from '@renderer/stores/archive'

/** `index` is its place in the crew's whole history. */
export type HistoryLine = ReputationChange & { crewId: string; index: number }

/** The changes to one cell, newest first. */
export function useHistory(cell: () => Cell): ComputedRef<HistoryLine[]> {
  const histories = useArchive('standingHistory', () => [cell().crewId])
  return computed(() => {
    const { crewId, factionId } = cell()
    return (histories.value?.get(crewId)?.changes ?? [])
      .flatMap((change, index) => (change.factionId === factionId ? [{ ...change, crewId, index }] : []))
      .reverse()
  })
}

export function stepText({ from, to }: HistoryLine): string {
  if (to === null) return 'Back to not met'
  return from === null ? `Met at ${signedText(to)}` : `${signedText(from)} to ${signedText(to)}`
}
