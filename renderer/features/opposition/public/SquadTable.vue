<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { SIDE_LABELS } from '@shared/core/sides'
import { QUALITY_LABELS } from '@shared/opposition/kinds'
import type { Squad } from '@shared/opposition/schema'
import { findTemplate } from '@shared/opposition/templates'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { optionsFrom } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { squadSize } from '../heads'

const COLUMNS: Column[] = [
  { key: 'name', label: 'From a template' },
  { key: 'side', label: 'Side', width: 7.5 },
  { key: 'heads', label: 'Heads', width: 5, numeric: true },
  { key: 'quality', label: 'Quality', width: 7.5 },
  { key: 'remove', label: 'Remove', width: 5 },
]

const squads = defineModel<Squad[]>({ required: true })
const campaign = useCampaign()
const rows = computed(() =>
  squads.value.map((squad, place) => ({
    ...squad,
    place,
    name: findTemplate(campaign.state, squad.templateId)?.name,
  })),
)

function change(place: number, fields: Partial<Squad>): void {
  squads.value = squads.value.map((squad, index) => (index === place ? { ...squad, ...fields } : squad))
}
</script>

<template>
  <UiTable
    v-if="rows.length > 0"
    label="Crews from templates"
    :rows
    :columns="COLUMNS"
    :row-key="(row) => `${row.place} ${row.templateId}`"
  >
    <template #name="{ row }">{{ row.name }}</template>
    <template #side="{ row }">
      <UiSelect
        :class="['side', `side-${row.side}`]"
        :model-value="row.side"
        :label="`Side of the ${row.name}`"
        :options="optionsFrom(SIDE_LABELS)"
        bare
        @update:model-value="change(row.place, { side: $event })"
      />
    </template>
    <template #heads="{ row }">
      <UiField
        :model-value="row.heads"
        :label="`How many ${row.name}`"
        :codec="squadSize"
        bare
        @update:model-value="change(row.place, { heads: $event })"
      />
    </template>
    <template #quality="{ row }">
      <UiSelect
        :model-value="row.quality"
        :label="`Quality of the ${row.name}`"
        :options="optionsFrom(QUALITY_LABELS)"
        bare
        @update:model-value="change(row.place, { quality: $event })"
      />
    </template>
    <template #remove="{ row }">
      <UiButton
        kind="quiet"
        :icon="X"
        :label="`Remove the ${row.name}`"
        discards
        @click="squads = squads.toSpliced(row.place, 1)"
      />
    </template>
  </UiTable>
</template>

<style scoped>
.side :deep(select) {
  color: var(--side);
  font-weight: 600;
}
</style>
