<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Id } from '@shared/core/fields'
import { type Side, SIDE_LABELS } from '@shared/core/sides'
import { sideOf } from '@shared/encounter/targets'
import { basicSpeed } from '@shared/crews/collective'
import { conditionOf } from '@shared/crews/condition'
import { activeCrews } from '@shared/crews/family'
import { matcher, numberText, searchKey } from '@shared/core/text/format'
import { STATUS_LABELS } from '@shared/crews/text/labels'
import { speedText } from '@shared/crews/text/scores'
import { scaleText } from '@shared/crews/text/terms'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { optionsFrom } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiTable from '@renderer/ui/UiTable.vue'

const picked = defineModel<readonly Id[]>({ required: true })
const sides = defineModel<Record<Id, Side>>('sides', { required: true })
const campaign = useCampaign()
const query = shallowRef('')

const SEARCH_FROM = 10
const COLUMNS: Column[] = [
  { key: 'name', label: 'Crew' },
  { key: 'side', label: 'Side', width: 7.5 },
  { key: 'heads', label: 'Heads', width: 5, numeric: true },
  { key: 'scale', label: 'Scale', width: 8 },
  { key: 'hp', label: 'HP', width: 6.5, numeric: true },
  { key: 'speed', label: 'Speed', width: 5, numeric: true },
]

const available = computed(() =>
  activeCrews(campaign.state)
    .filter(({ muster }) => !muster)
    .map((crew) => conditionOf(campaign.state, crew))
    .filter(({ heads }) => heads > 0),
)
/** A prepared encounter may hold a crew that cannot join now. It is listed, so that it can be unticked. */
const tickedAtFirst = picked.value
const unable = computed(() =>
  tickedAtFirst
    .filter((id) => !available.value.some(({ crew }) => crew.id === id))
    .flatMap((id) => campaign.state.crews.get(id) ?? [])
    .map((crew) => conditionOf(campaign.state, crew)),
)
const rows = computed(() => {
  const matches = matcher(query.value)
  return [...available.value, ...unable.value].filter(({ crew }) => matches(searchKey(crew.name)))
})

function pick(crewId: Id, on: boolean): void {
  picked.value = on ? [...picked.value, crewId] : picked.value.filter((id) => id !== crewId)
}
</script>

<template>
  <UiSearch v-if="available.length >= SEARCH_FROM" v-model="query" label="Find a crew" />
  <UiTable
    v-if="rows.length > 0"
    class="crews"
    label="Crews"
    :rows
    :columns="COLUMNS"
    :row-key="(row) => row.crew.id"
  >
    <template #name="{ row: { crew } }">
      <UiCheck
        truncate
        :model-value="picked.includes(crew.id)"
        :label="crew.name"
        @update:model-value="pick(crew.id, $event)"
        ><RecordEmblem :record="crew"
      /></UiCheck>
    </template>
    <template #side="{ row: { crew } }">
      <UiSelect
        :class="['side', `side-${sides[crew.id] ?? sideOf(campaign.state, crew)}`]"
        :model-value="sides[crew.id] ?? sideOf(campaign.state, crew)"
        :label="`Side of ${crew.name}`"
        :options="optionsFrom(SIDE_LABELS)"
        bare
        @update:model-value="sides = { ...sides, [crew.id]: $event }"
      />
    </template>
    <template #heads="{ row }">{{ numberText(row.heads) }}</template>
    <template #scale="{ row }">
      <span v-if="unable.includes(row)" class="small warn">Cannot take part</span>
      <template v-else>{{
        row.crew.status === 'active' ? scaleText(row) : STATUS_LABELS[row.crew.status]
      }}</template>
    </template>
    <template #hp="{ row }">{{ numberText(row.hp.left) }} / {{ numberText(row.hp.max.value) }}</template>
    <template #speed="{ row }">{{ speedText(basicSpeed(row).value) }}</template>
  </UiTable>
  <p v-else class="muted">{{ query ? 'No crew has that name.' : 'No crew with members is free to join.' }}</p>
</template>

<style scoped>
.crews {
  --table-height: 24rem;
}

.side :deep(select) {
  color: var(--side);
  font-weight: 600;
}
</style>
