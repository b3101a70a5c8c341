<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { sum } from '@shared/core/lists'
import { totalsByCategory } from '@shared/money/ledger'
import { categoryText } from '@shared/money/text/entries'
import { chanceText } from '@shared/core/text/format'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiMeter from '@renderer/ui/UiMeter.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'

const PERIODS = [
  { value: 1, label: 'The open month' },
  { value: 3, label: 'The last 3 months' },
  { value: 12, label: 'The last 12 months' },
  { value: Infinity, label: 'All months' },
]
const DIRECTIONS = [
  { value: -1 as const, label: 'Spending' },
  { value: 1 as const, label: 'Income' },
]
const COLUMNS: Column[] = [
  { key: 'category', label: 'Category', width: 14 },
  { key: 'bar', label: 'Compared with the largest', hideLabel: true },
  { key: 'cents', label: 'Amount', width: 10, numeric: true },
  { key: 'share', label: 'Share', width: 5.5, numeric: true },
]

const { fundId } = defineProps<{ fundId: string }>()
const campaign = useCampaign()
const pages = useArchive('ledger', () => ({ prefix: `${fundId}.` }))
const months = shallowRef(12)
const direction = shallowRef<1 | -1>(-1)

const totals = computed(() => {
  const inPeriod = [...(pages.value?.values() ?? [])].filter(
    (page) => page.month > campaign.state.campaign.month - months.value,
  )
  return totalsByCategory(
    inPeriod.flatMap((page) => page.entries),
    direction.value,
  )
})
const total = computed(() => sum(totals.value, (each) => each.cents))
</script>

<template>
  <UiCard
    :title="`${direction < 0 ? 'Spending' : 'Income'} by category`"
    :subtitle="`${campaign.words.money(total)} in all`"
  >
    <template #actions>
      <UiSelect v-model="direction" label="Show" :options="DIRECTIONS" hide-label />
      <UiSelect v-model="months" label="Period" :options="PERIODS" hide-label />
    </template>
    <UiTable
      v-if="totals.length > 0"
      label="Totals by category"
      :rows="totals"
      :columns="COLUMNS"
      :row-key="(row) => row.category"
    >
      <template #category="{ row }">
        <p class="truncate">
          <RouterLink :to="{ query: { category: row.category } }">{{
            categoryText(row.category)
          }}</RouterLink>
        </p>
      </template>
      <template #bar="{ row }"
        ><UiMeter
          :label="categoryText(row.category)"
          :value="row.cents / 100"
          :max="(totals[0]?.cents ?? 0) / 100"
      /></template>
      <template #cents="{ row }">{{ campaign.words.money(row.cents) }}</template>
      <template #share="{ row }">{{ chanceText(row.cents / total) }}</template>
    </UiTable>
    <p v-else-if="pages" class="muted">Nothing in this period.</p>
  </UiCard>
</template>
