<script setup lang="ts">
import { DEFAULTS } from '@shared/campaign/houseRules'
import { capitalized, signedText } from '@shared/core/text/format'
import { editReactionBand, setHagglingModifier } from '@shared/jobs/commands/rules'
import { WORK_KINDS } from '@shared/jobs/kinds'
import { REACTION_LABELS, rewardChangeText, WORK_LABELS } from '@shared/jobs/text'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RuleCard from './RuleCard.vue'
import RuleRow from './RuleRow.vue'
import { blankZero, markup } from './tableCodecs'
import { useRules } from './useRules'

const BAND_COLUMNS: Column[] = [
  { key: 'name', label: 'Reaction' },
  { key: 'start', label: 'From a total of', width: 10, numeric: true },
  { key: 'change', label: 'Reward', width: 10, numeric: true },
]
const BANDS = REACTION_LABELS.map((name, band) => ({ name, band }))
const STYLE_COLUMNS: Column[] = [
  { key: 'style', label: 'Style' },
  ...WORK_KINDS.map((key) => ({ key, label: WORK_LABELS[key], width: 7.5, numeric: true })),
]

const bandDefaults = DEFAULTS.reactions.changes
  .map(
    (change, band) =>
      `${rewardChangeText(change)}${band > 0 ? ` from ${DEFAULTS.reactions.starts[band - 1]}` : ''}`,
  )
  .join(', ')
const styleDefaults = Object.entries(DEFAULTS.haggling)
  .map(([id, row]) => `${capitalized(id)} ${Object.values(row).map(signedText).join(', ')}`)
  .join('; ')

const campaign = useCampaign()
const rules = useRules()
</script>

<template>
  <RuleCard rule="reactions" :defaults="bandDefaults">
    <UiTable label="Reaction table" :rows="BANDS" :columns="BAND_COLUMNS" :row-key="(row) => row.name">
      <template #name="{ row }">{{ row.name }}</template>
      <template #start="{ row: { name, band } }">
        <UiField
          v-if="band > 0"
          :model-value="rules.reactions.starts[band - 1] ?? 0"
          :label="`Lowest total for ${name}`"
          :codec="integer"
          bare
          :save="(start) => campaign.dispatch(editReactionBand, { band, start })"
        />
      </template>
      <template #change="{ row: { name, band } }">
        <UiField
          :model-value="rules.reactions.changes[band] ?? null"
          :label="`Reward for ${name}`"
          :codec="markup"
          placeholder="No deal"
          bare
          :save="(change) => campaign.dispatch(editReactionBand, { band, change })"
        />
      </template>
    </UiTable>
  </RuleCard>
  <RuleCard rule="haggling" :defaults="styleDefaults">
    <UiTable
      label="Styles at haggling"
      :rows="rules.styles"
      :columns="STYLE_COLUMNS"
      :row-key="(row) => row.id"
    >
      <template #style="{ row }">{{ row.name }}</template>
      <template v-for="work in WORK_KINDS" :key="work" #[work]="{ row }">
        <UiField
          :model-value="rules.haggling[row.id]?.[work] ?? 0"
          :label="`${row.name} at ${work}`"
          :codec="blankZero"
          placeholder="·"
          bare
          :save="(value) => campaign.dispatch(setHagglingModifier, { styleId: row.id, work, value })"
        />
      </template>
    </UiTable>
  </RuleCard>
  <UiCard title="Pitches and sales">
    <RuleRow rule="pitchModifier" />
    <RuleRow rule="resale" />
  </UiCard>
</template>
