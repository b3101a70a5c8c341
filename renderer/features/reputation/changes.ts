import { shallowRef } from 'vue'
import { changeReputation, setReputation } from '@shared/standing/commands/reputation'
import type { Cell } from '@shared/standing/commands/standing'
import { reputationOf } from '@shared/standing/reputation'
import { useCampaign } from '@renderer/stores/campaign'

export interface LatestChange extends Cell {
  change: number
  /** The offer of knock-on changes stands only while the cell still holds this. */
  value: number | null
}

export const latestChange = shallowRef<LatestChange | null>(null)

/** Steps taken one after another in a cell count as one change. */
function remember({ crewId, factionId }: Cell, change: number): void {
  const value = reputationOf(useCampaign().state, crewId, factionId)
  const last = latestChange.value
  const continues =
    last?.crewId === crewId && last.factionId === factionId && last.value === (value ?? NaN) - change
  latestChange.value = { crewId, factionId, value, change: change + (continues ? last.change : 0) }
}

export async function setCell(cell: Cell, value: number | null): Promise<void> {
  remember(cell, await useCampaign().dispatch(setReputation, { ...cell, value }))
}

export async function stepCell(cell: Cell, change: number): Promise<void> {
  remember(cell, (await useCampaign().act(changeReputation, { ...cell, change })) ?? 0)
}
