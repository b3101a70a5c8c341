<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/lists'
import { compareDates, fitted } from '@shared/time/dates'
import { repeatText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import SecretName from '@renderer/ui/SecretName.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { eventDialog } from './dialogs'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Event' },
  { key: 'date', label: 'First on', width: 13 },
  { key: 'repeat', label: 'Happens', width: 11 },
]

const campaign = useCampaign()
const rows = computed(() =>
  byName(campaign.state.calendarEvents.values()).sort((a, b) => compareDates(a.date, b.date)),
)
</script>

<template>
  <UiTable v-if="rows.length > 0" label="Events" :rows :columns="COLUMNS" :row-key="(row) => row.id">
    <template #name="{ row }">
      <button type="button" class="open accent" @click="eventDialog(row.id)">
        <SecretName :visibility="row.visibility">{{ row.name }}</SecretName>
      </button>
    </template>
    <template #date="{ row }">
      <div class="truncate">
        {{ campaign.words.date(fitted(campaign.state.campaign.calendar, row.date)) }}
      </div>
    </template>
    <template #repeat="{ row }">{{ repeatText(row.repeat) }}</template>
  </UiTable>
  <UiEmpty
    v-else
    :icon="Flag"
    title="No events yet"
    text="Choose New event for a market day, an election or an ambush. It can happen once or repeat."
  />
</template>

<style scoped>
.open {
  max-width: 100%;
  min-height: 24px;
}
</style>
