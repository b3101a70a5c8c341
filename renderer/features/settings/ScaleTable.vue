<script setup lang="ts">
import { X } from '@lucide/vue'
import { addScale, editScale, removeScale } from '@shared/campaign/commands/houseRules'
import type { Scale } from '@shared/campaign/houseRulesSchema'
import { DEFAULTS } from '@shared/campaign/houseRules'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RuleCard from './RuleCard.vue'
import { useRules } from './useRules'

const FIGURES = {
  min: 'Fewest heads',
  max: 'Most heads',
  modifier: 'Modifier',
  costMultiplier: 'Cost multiplier',
}
const COLUMNS: Column[] = [
  { key: 'name', label: 'Scale' },
  ...Object.entries(FIGURES).map(([key, label]) => ({ key, label, width: 8, numeric: true })),
  { key: 'remove', label: 'Remove', width: 3.3, hideLabel: true },
]
const defaults = DEFAULTS.scales
  .map(
    (row) =>
      `${row.name} ${row.min}–${numberText(row.max)}, modifier ${row.modifier}, cost ×${row.costMultiplier}`,
  )
  .join('; ')

const campaign = useCampaign()
const rules = useRules()
const edit = (index: number, fields: Partial<Scale>): Promise<void> =>
  campaign.dispatch(editScale, { index, fields })
</script>

<template>
  <RuleCard rule="scales" :defaults>
    <UiTable
      label="Scales"
      :rows="rules.scales"
      :columns="COLUMNS"
      :row-key="(row) => rules.scales.indexOf(row)"
    >
      <template #name="{ row, index }">
        <UiField
          :model-value="row.name"
          :label="`Name of ${row.name}`"
          bare
          :save="(name) => edit(index, { name })"
        />
      </template>
      <template v-for="(label, key) in FIGURES" :key #[key]="{ row, index }">
        <UiField
          :model-value="row[key]"
          :label="`${label} of ${row.name}`"
          :codec="integer"
          bare
          :save="(value) => edit(index, { [key]: value })"
        />
      </template>
      <template #remove="{ row, index }">
        <UiButton
          kind="quiet"
          :icon="X"
          :label="`Remove ${row.name}`"
          @click="campaign.act(removeScale, { index })"
        />
      </template>
    </UiTable>
    <UiAdd
      :owner="campaign.state.campaign.id"
      label="New scale"
      action="Add scale"
      :add="(name) => campaign.dispatch(addScale, { name })"
    />
  </RuleCard>
</template>
