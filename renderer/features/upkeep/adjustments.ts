import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Adjustment, Adjustments, UpkeepLine } from '@shared/rules/upkeep/lines'
import { useCampaign } from '@renderer/stores/campaign'

const NONE: Adjustments = {}

/** The GM's changes to the preview. They outlast a visit to another screen, and come back if a closing is undone. */
export const useAdjustments = defineStore('adjustments', () => {
  const campaign = useCampaign()
  const byMonth = shallowRef<Record<string, Adjustments>>({})
  const month = computed(() => `${campaign.header?.id} ${campaign.state.campaign.month}`)
  const current = computed(() => byMonth.value[month.value] ?? NONE)

  function replace(adjustments: Adjustments): void {
    byMonth.value = { ...byMonth.value, [month.value]: adjustments }
  }

  function adjust({ key, standard }: UpkeepLine, change: Adjustment): void {
    const { [key]: before, ...others } = current.value
    const { cents = standard, mode } = { ...before, ...change }
    const adjustment = { ...(cents !== standard && { cents }), ...(mode && { mode }) }
    replace(Object.keys(adjustment).length > 0 ? { ...others, [key]: adjustment } : others)
  }

  return { current, adjust, reset: (): void => replace(NONE) }
})
