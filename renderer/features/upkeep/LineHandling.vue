<script setup lang="ts">
import type { Adjustment } from '@shared/money/closingSchema'
import { adjustLine } from '@shared/money/commands/preview'
import { directionOf, type UpkeepLine } from '@shared/money/upkeep/lines'
import { lineName } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const MODES: Option<Adjustment['mode']>[] = [
  { value: undefined, label: 'As usual' },
  { value: 'skip', label: 'Skip' },
  { value: 'force', label: 'Force' },
]

defineProps<{ line: UpkeepLine; month: number }>()
const campaign = useCampaign()
</script>

<template>
  <UiSelect
    :class="['handling small', line.adjustment?.mode ? 'accent' : 'muted']"
    :model-value="line.adjustment?.mode"
    :label="`Handling: ${lineName(line, campaign.words)}`"
    :options="directionOf(line.kind) < 0 ? MODES : MODES.slice(0, 2)"
    :save="(mode) => campaign.dispatch(adjustLine, { month, key: line.key, change: { mode } })"
    hide-label
  />
</template>

<style scoped>
.handling {
  --control: 24px;
  --line-strong: var(--line);
}
</style>
