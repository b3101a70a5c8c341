import { defineStore } from 'pinia'
import { computed } from 'vue'
import type { Adjustment, Adjustments, UpkeepLine } from '@shared/money/upkeep/lines'
import { useCampaign } from '@renderer/stores/campaign'
import { useDraft } from '@renderer/ui/draft'

const NONE: Adjustments = {}

/** The GM's changes to the preview. They outlast quitting, and come back if the closing is undone or reopened. */
export const useAdjustments = defineStore('adjustments', () => {
  const campaign = useCampaign()
  const byMonth = useDraft<Record<string, Adjustments>>('upkeep', {})
  const month = computed(() => `${campaign.header?.id} ${campaign.state.campaign.month}`)
  const current = computed(() => byMonth[month.value] ?? NONE)

  function replace(adjustments: Adjustments): void {
    byMonth[month.value] = adjustments
  }

  function adjust({ key, standard }: UpkeepLine, change: Adjustment): void {
    const { [key]: before, ...others } = current.value
    const { cents = standard, mode } = { ...before, ...change }
    const adjustment = { ...(cents !== standard && { cents }), ...(mode && { mode }) }
    replace(Object.keys(adjustment).length > 0 ? { ...others, [key]: adjustment } : others)
  }

  return { current, adjust, reset: (): void => replace(NONE) }
})
