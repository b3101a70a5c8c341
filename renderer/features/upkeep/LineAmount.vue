<script setup lang="ts">
import { computed } from 'vue'
import { adjustLine } from '@shared/money/commands/preview'
import { lineName } from '@shared/money/text/upkeep'
import type { UpkeepLine } from '@shared/money/upkeep/lines'
import { useCampaign } from '@renderer/stores/campaign'
import { optionalMoney } from '@renderer/stores/codecs'
import UiField from '@renderer/ui/UiField.vue'

const { line, month } = defineProps<{ line: UpkeepLine; month: number }>()
const campaign = useCampaign()
const changed = computed(() => line.due !== line.standard)

/** An emptied field goes back to what the rules ask. */
const change = (cents: number | null): Promise<void> =>
  campaign.dispatch(adjustLine, { month, key: line.key, change: { cents: cents ?? undefined } })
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
