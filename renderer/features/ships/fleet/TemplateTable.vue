<script setup lang="ts">
import { computed } from 'vue'
import { numberText } from '@shared/core/text/format'
import { shipTemplatesOf } from '@shared/ships/templates'
import { AURA_LABELS, modifierText } from '@shared/ships/text/morale'
import BacklinksButton from '@renderer/features/notes/public/BacklinksButton.vue'
import { UiEmblem } from '@renderer/ui/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import IconButton from '@renderer/ui/IconButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import { templateActions } from './templateActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Template', width: 12.5 },
  { key: 'description', label: 'Description' },
  { key: 'hull', label: 'Hull', width: 4.5, numeric: true },
  { key: 'heads', label: 'Heads', width: 4.5, numeric: true },
  { key: 'will', label: 'Will', width: 4, numeric: true },
  { key: 'auras', label: 'Auras', width: 12 },
  { key: 'actions', label: 'Actions', width: 5.4, hideLabel: true },
]
const columns = useColumns(COLUMNS, ['description'])
const campaign = useCampaign()
const rows = computed(() => shipTemplatesOf(campaign.state))
</script>

<template>
  <UiTable label="Ship templates" :rows :columns :row-key="(row) => row.id">
    <template #name="{ row }"
      ><div class="row nowrap">
        <UiEmblem :record="{ id: row.id, emblem: 'rocket' }" /><span class="truncate">{{ row.name }}</span>
        <BacklinksButton v-if="campaign.state.shipTemplates.has(row.id)" :id="row.id" :name="row.name" /></div
    ></template>
    <template #description="{ row }"
      ><div class="truncate muted">{{ row.description }}</div></template
    >
    <template #hull="{ row }">{{ numberText(row.maxHull) }}</template>
    <template #heads="{ row }">{{ numberText(row.heads) }}</template>
    <template #will="{ row }">{{ modifierText(row.willBonus) }}</template>
    <template #auras="{ row }"
      ><div class="truncate">{{ row.auras.map((aura) => AURA_LABELS[aura]).join(', ') }}</div></template
    >
    <template #actions="{ row }">
      <IconButton v-for="action in templateActions(row)" :key="action.label" :action />
    </template>
  </UiTable>
</template>
