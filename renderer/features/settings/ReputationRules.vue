<script setup lang="ts">
import { editPrice, setStartingReputation } from '@shared/campaign/commands/houseRules'
import type { HouseRules, Style } from '@shared/campaign/houseRulesSchema'
import { FACTION_KINDS, type FactionKind } from '@shared/standing/kinds'
import { groupBy } from '@shared/core/lists'
import { DEFAULTS } from '@shared/campaign/houseRules'
import { capitalized, signedText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RuleCard from './RuleCard.vue'
import { blankZero, markup } from './tableCodecs'
import { useRules } from './useRules'

type Price = HouseRules['prices'][number]

const COLUMNS: Column[] = [
  { key: 'style', label: 'Style' },
  ...FACTION_KINDS.map((key) => ({
    key,
    label: capitalized(key),
    width: key.length > 8 ? 6.3 : 5.2,
    numeric: true,
  })),
]

const reputationAt = (index: number): string => signedText(index - 5)
const priceDefaults = DEFAULTS.prices
  .map(
    (price, index) =>
      `${markup.format(price.markup) || 'locked out'}${price.gifts ? ' and gifts' : ''} at ${reputationAt(index)}`,
  )
  .join(', ')
const startDefaults = [...groupBy(DEFAULTS.startingReputation, (row) => row.styleId)]
  .map(
    ([id, rows]) =>
      `${capitalized(id)}: ${rows.map((row) => `${row.kind} ${signedText(row.value)}`).join(', ')}`,
  )
  .join('; ')

const campaign = useCampaign()
const rules = useRules()
const startOf = (style: Style, kind: FactionKind): number =>
  rules.value.startingReputation.find((row) => row.styleId === style.id && row.kind === kind)?.value ?? 0
const savePrice = (index: number, fields: Partial<Price>): Promise<void> =>
  campaign.dispatch(editPrice, { index, fields })
</script>

<template>
  <RuleCard rule="prices" :defaults="priceDefaults">
    <div class="columns" style="--min: 5.4rem">
      <div
        v-for="(price, index) in rules.prices"
        :key="index"
        class="stack tight"
        role="group"
        :aria-label="`Reputation ${reputationAt(index)}`"
      >
        <UiField
          :model-value="price.markup"
          :label="`At ${reputationAt(index)}`"
          :codec="markup"
          placeholder="Locked"
          :save="(markup) => savePrice(index, { markup })"
        />
        <UiCheck :model-value="price.gifts" label="Gifts" :save="(gifts) => savePrice(index, { gifts })" />
      </div>
    </div>
    <p class="small muted">An empty price locks the crew out.</p>
  </RuleCard>
  <RuleCard rule="startingReputation" :defaults="startDefaults">
    <UiTable label="Starting reputation" :rows="rules.styles" :columns="COLUMNS" :row-key="(row) => row.id">
      <template #style="{ row }">{{ row.name }}</template>
      <template v-for="kind in FACTION_KINDS" :key="kind" #[kind]="{ row }">
        <UiField
          :model-value="startOf(row, kind)"
          :label="`${row.name} with ${kind}`"
          :codec="blankZero"
          placeholder="·"
          bare
          :save="(value) => campaign.dispatch(setStartingReputation, { styleId: row.id, kind, value })"
        />
      </template>
    </UiTable>
  </RuleCard>
</template>
