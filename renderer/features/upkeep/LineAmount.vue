<script setup lang="ts">
import { computed } from 'vue'
import { LIMITS } from '@shared/core/limits'
import { refuse } from '@shared/core/refusal'
import type { UpkeepLine } from '@shared/money/upkeep/lines'
import { lineName } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalMoney } from '@renderer/stores/codecs'
import UiField from '@renderer/ui/UiField.vue'
import { useAdjustments } from './adjustments'

const { line } = defineProps<{ line: UpkeepLine }>()
const campaign = useCampaign()
const adjustments = useAdjustments()
const changed = computed(() => line.due !== line.standard)

/** An emptied field goes back to what the rules ask. */
function change(typed: number | null): void {
  const [cents, most] = [typed ?? line.standard, Math.min(line.most, LIMITS.cents)]
  if (cents < 0 || cents > most)
    refuse(`Type an amount from ${campaign.words.money(0)} to ${campaign.words.money(most)}.`)
  adjustments.adjust(line, { cents })
}
</script>

<template>
  <UiField
    :class="{ 'accent changed': changed }"
    :model-value="line.due"
    :label="`Amount: ${lineName(line, campaign.words)}`"
    :data-tip="
      changed ? `Changed from ${campaign.words.money(line.standard)}, for this month alone` : undefined
    "
    :codec="optionalMoney"
    :save="change"
    bare
  />
</template>

<style scoped>
.changed {
  font-weight: 600;
}
</style>
