<script setup lang="ts">
import { computed } from 'vue'
import type { EntryDraft } from '@shared/formats/drafts'
import { sum } from '@shared/core/lists'
import { countText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiTable from '@renderer/ui/UiTable.vue'

const COLUMNS: Column[] = [
  { key: 'month', label: 'Month', width: 12 },
  { key: 'amount', label: 'Amount', width: 11, numeric: true },
  { key: 'category', label: 'Category', width: 12 },
  { key: 'note', label: 'Note' },
]

const { entries } = defineProps<{ entries: EntryDraft[] }>()
const { state, words } = useCampaign()
const rows = computed(() => entries.map((entry, at) => ({ entry, at })))
const total = computed(() => sum(entries, ({ cents }) => cents))
</script>

<template>
  <UiTable label="Entries to import" :rows :columns="COLUMNS" :row-key="(row) => row.at">
    <template #month="{ row }">
      <span :class="{ muted: row.entry.month === null }">{{
        words.month(row.entry.month ?? state.campaign.month)
      }}</span>
    </template>
    <template #amount="{ row }">{{ words.money(row.entry.cents) }}</template>
    <template #category="{ row }"
      ><p class="truncate">{{ row.entry.category }}</p></template
    >
    <template #note="{ row }"
      ><p class="truncate">{{ row.entry.note }}</p></template
    >
    <template #footer>
      <tr>
        <th scope="row">{{ countText(entries.length, 'entry', 'entries') }}</th>
        <td class="numeric">{{ words.money(total) }}</td>
        <td colspan="2" />
      </tr>
    </template>
  </UiTable>
</template>
