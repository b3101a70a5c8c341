<script setup lang="ts">
import { Flag, History } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { priceRow } from '@shared/standing/prices'
import { standingsOf } from '@shared/standing/reputation'
import { FACTION_KIND_LABELS, priceText } from '@shared/standing/text'
import NameWithEmblem from '@renderer/features/emblems/public/NameWithEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { openDialog } from '@renderer/ui/overlays'
import SecretName from '@renderer/ui/SecretName.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import ReputationBadge from './ReputationBadge.vue'
import { meetAction } from '../meetAction'
import StandingDialog from '../StandingDialog.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Faction' },
  { key: 'kind', label: 'Kind', width: 8 },
  { key: 'value', label: 'Reputation', width: 8 },
  { key: 'price', label: 'Prices', width: 10 },
  { key: 'open', label: 'History', width: 3.4, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const rows = computed(() => standingsOf(campaign.state, crew.id).sort((a, b) => b.value - a.value))

const open = (factionId: string): Promise<void> => openDialog(StandingDialog, { crewId: crew.id, factionId })
</script>

<template>
  <UiCard title="Reputation" subtitle="The factions that this crew has met, friendliest first.">
    <template #actions><ActionButton :action="meetAction(crew)" /></template>
    <UiTable
      v-if="rows.length > 0"
      label="Reputation"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.faction.id"
    >
      <template #name="{ row }">
        <NameWithEmblem :id="row.faction.id"
          ><SecretName :visibility="row.faction.visibility">
            <RouterLink :to="`/reputation/${row.faction.id}?crew=${crew.id}`">
              {{ row.faction.name }}
            </RouterLink>
          </SecretName></NameWithEmblem
        >
      </template>
      <template #kind="{ row }">{{ FACTION_KIND_LABELS[row.faction.kind] }}</template>
      <template #value="{ row }"><ReputationBadge :value="row.value" /></template>
      <template #price="{ row }">{{
        priceText(priceRow(campaign.state.campaign.rules, row.value))
      }}</template>
      <template #open="{ row }">
        <UiButton
          kind="quiet"
          :icon="History"
          :label="`History and changes with ${row.faction.name}`"
          @click="open(row.faction.id)"
        />
      </template>
    </UiTable>
    <UiEmpty
      v-else
      title="Strangers to everyone"
      text="At a first meeting, the crew’s appearance suggests where its reputation starts."
      :icon="Flag"
    />
  </UiCard>
</template>
