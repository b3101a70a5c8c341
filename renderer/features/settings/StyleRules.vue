<script setup lang="ts">
import { X } from '@lucide/vue'
import { addStyleRow, editStyleRow, removeStyleRow } from '@shared/campaign/commands/houseRules'
import type { Style } from '@shared/campaign/houseRulesSchema'
import { RAGTAG } from '@shared/appearance/kinds'
import { DEFAULTS } from '@shared/campaign/houseRules'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RuleCard from './RuleCard.vue'
import { useRules } from './useRules'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Style', width: 9 },
  { key: 'cents', label: 'Base cost', width: 7, numeric: true },
  { key: 'perk', label: 'Special rule', width: 11 },
  { key: 'effect', label: 'In play' },
  { key: 'remove', label: 'Remove', width: 3.3, hideLabel: true },
]
const PERKS = withNone(
  'None',
  optionsFrom({
    servants: 'Needs servants',
    terror: 'Opens with fright',
    gizmo: 'Has a gizmo',
    pitch: 'Pitches for work',
  }),
)

const campaign = useCampaign()
const rules = useRules()
const edit = (index: number, fields: Partial<Style>): Promise<void> =>
  campaign.dispatch(editStyleRow, { index, fields })
</script>

<template>
  <RuleCard
    rule="styles"
    :defaults="
      DEFAULTS.styles.map((style) => `${style.name} ${campaign.words.money(style.cents)}`).join(', ')
    "
  >
    <UiTable label="Styles" :rows="rules.styles" :columns="COLUMNS" :row-key="(row) => row.id">
      <template #name="{ row, index }">
        <UiField
          :model-value="row.name"
          :label="`Name of ${row.name}`"
          bare
          :save="(name) => edit(index, { name })"
        />
      </template>
      <template #cents="{ row, index }">
        <UiField
          :model-value="row.cents"
          :label="`Base cost of ${row.name}`"
          :codec="money"
          bare
          :save="(cents) => edit(index, { cents })"
        />
      </template>
      <template #perk="{ row, index }">
        <UiSelect
          :model-value="row.perk"
          :label="`Special rule of ${row.name}`"
          :options="PERKS"
          bare
          :save="(perk) => edit(index, { perk })"
        />
      </template>
      <template #effect="{ row, index }">
        <UiField
          :model-value="row.effect"
          :label="`Effect of ${row.name}`"
          bare
          :save="(effect) => edit(index, { effect })"
        />
      </template>
      <template #remove="{ row, index }">
        <UiButton
          kind="quiet"
          :icon="X"
          :label="`Remove ${row.name}`"
          :why="row.id === RAGTAG && 'Unpaid styles lapse to this one, so it stays.'"
          @click="campaign.act(removeStyleRow, { index })"
        />
      </template>
    </UiTable>
    <UiAdd
      :owner="campaign.state.campaign.id"
      label="New style"
      action="Add style"
      :add="(name) => campaign.dispatch(addStyleRow, { name })"
    />
  </RuleCard>
</template>
