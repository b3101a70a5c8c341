<script setup lang="ts">
import { Plus, Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { numberText } from '@shared/core/text/format'
import { addShipFromTemplate, deleteShipTemplate } from '@shared/ships/commands/templates'
import { shipTemplatesOf } from '@shared/ships/templates'
import { AURA_LABELS, modifierText } from '@shared/ships/text/morale'
import BacklinksButton from '@renderer/features/notes/public/BacklinksButton.vue'
import { UiEmblem } from '@renderer/ui/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'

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
    <template #actions="{ row: { id: templateId, name } }">
      <UiButton
        kind="quiet"
        :icon="Plus"
        :label="`Add ${name} to the ships`"
        @click="campaign.act(addShipFromTemplate, { templateId })"
      />
      <UiButton
        v-if="campaign.state.shipTemplates.has(templateId)"
        kind="quiet"
        :icon="Trash2"
        :label="`Delete the template ${name}`"
        @click="campaign.act(deleteShipTemplate, { templateId })"
      />
    </template>
  </UiTable>
</template>
