<script setup lang="ts">
import { computed } from 'vue'
import type { State } from '@shared/campaign/state'
import { numberText } from '@shared/core/text/format'
import { byRole } from '@shared/crews/family'
import type { Losses } from '@shared/opposition/odds/estimate'
import { percentText, rangeText } from '@shared/opposition/odds/text'
import type { Column } from '@renderer/ui/column'
import UiTable from '@renderer/ui/UiTable.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Likely losses' },
  { key: 'hp', label: 'Crew HP', width: 10, numeric: true },
  { key: 'down', label: 'Members down', width: 8.5, numeric: true },
  { key: 'casualties', label: 'Anyone down', width: 8, numeric: true },
  { key: 'broken', label: 'Beaten', width: 5.5, numeric: true },
]

const { arena, losses } = defineProps<{ arena: State; losses: readonly Losses[] }>()
const rows = computed(() =>
  byRole(arena.crews.values()).flatMap(({ id, name }) =>
    losses.filter(({ crewId }) => crewId === id).map((each) => ({ ...each, name })),
  ),
)
</script>

<template>
  <UiTable label="Likely losses" :rows :columns="COLUMNS" :row-key="(row) => row.crewId">
    <template #name="{ row }">{{ row.name }}</template>
    <template v-for="key in ['hp', 'down'] as const" :key #[key]="{ row }">
      <b>{{ numberText(row[key].likely) }}</b><span class="muted">{{ rangeText(row[key]) }}</span>
    </template>
    <template #casualties="{ row }">{{ percentText(row.casualties) }}</template>
    <template #broken="{ row }">{{ percentText(row.broken) }}</template>
  </UiTable>
</template>
