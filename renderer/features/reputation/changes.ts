import { computed, shallowRef } from 'vue'
import { changeReputation, meetFaction, setReputation } from '@shared/standing/commands/reputation'
import type { Cell } from '@shared/standing/commands/standing'
import { reputationOf } from '@shared/standing/reputation'
import { useCampaign } from '@renderer/stores/campaign'

export interface LatestChange extends Cell {
  change: number
  /** What the change left in the cell. */
  value: number | null
  /** The GM has applied or skipped its knock-on changes. */
  isAnswered?: boolean
}

export const latestChange = shallowRef<LatestChange | null>(null)

const underWay = shallowRef(0)

/** The latest change, unless it has been undone. It stays while the next is saved, so its fields keep the focus. */
export const standingChange = computed(() => {
  const last = latestChange.value
  if (!last || underWay.value > 0) return last
  return reputationOf(useCampaign().state, last.crewId, last.factionId) === last.value ? last : null
})

/** Steps taken one after another in a cell count as one change. */
function remember({ crewId, factionId }: Cell, change: number): void {
  const value = reputationOf(useCampaign().state, crewId, factionId)
  const last = latestChange.value
  const continues =
    last?.crewId === crewId &&
    !last.isAnswered &&
    last.factionId === factionId &&
    last.value === (value ?? NaN) - change
  latestChange.value = { crewId, factionId, value, change: change + (continues ? last.change : 0) }
}

async function track(cell: Cell, saving: Promise<number | undefined>): Promise<void> {
  underWay.value++
  try {
    remember(cell, (await saving) ?? 0)
  } finally {
    underWay.value--
  }
}

export const setCell = (cell: Cell, value: number | null): Promise<void> =>
  track(cell, useCampaign().dispatch(setReputation, { ...cell, value }))

export const meetCell = (cell: Cell): Promise<void> =>
  track(
    cell,
    useCampaign()
      .act(meetFaction, cell)
      .then(() => 0),
  )

export const stepCell = (cell: Cell, change: number): Promise<void> =>
  track(cell, useCampaign().act(changeReputation, { ...cell, change }))
