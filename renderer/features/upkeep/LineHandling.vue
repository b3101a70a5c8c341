<script setup lang="ts">
import { type Adjustment, directionOf, type UpkeepLine } from '@shared/money/upkeep/lines'
import { lineName } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import type { Option } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { useAdjustments } from './adjustments'

const MODES: Option<Adjustment['mode']>[] = [
  { value: undefined, label: 'As usual' },
  { value: 'skip', label: 'Skip' },
  { value: 'force', label: 'Force' },
]

defineProps<{ line: UpkeepLine }>()
const campaign = useCampaign()
const adjustments = useAdjustments()
</script>

<template>
  <UiSelect
    :class="['handling small', adjustments.current[line.key]?.mode ? 'accent' : 'muted']"
    :model-value="adjustments.current[line.key]?.mode"
    :label="`Handling: ${lineName(line, campaign.words)}`"
    :options="directionOf(line.kind) < 0 ? MODES : MODES.slice(0, 2)"
    :save="(mode) => adjustments.adjust(line, { mode })"
    hide-label
  />
</template>

<style scoped>
.handling {
  --control: 24px;
  --line-strong: var(--line);
}
</style>
