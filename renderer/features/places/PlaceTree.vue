<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { computed, shallowReactive } from 'vue'
import type { Id } from '@shared/core/fields'
import { matcher, searchKey } from '@shared/core/text/format'
import { placesAround, placeTree } from '@shared/places/nesting'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import RecordLink from '../emblems/public/RecordLink.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Place' },
  { key: 'kind', label: 'Kind', width: 7.6 },
  { key: 'holder', label: 'Held by', width: 13.5 },
]

const { query } = defineProps<{ query: string }>()
const campaign = useCampaign()
const columns = useColumns(COLUMNS, ['holder'], () => 1240)
const folded = shallowReactive(new Set<Id>())

/** A search shows each match with all that it lies in. */
const rows = computed(() => {
  const { state } = campaign
  if (!query) return placeTree(state, null, folded)
  const matches = matcher(query)
  const found = [...state.places.values()].filter(({ name, coverName, kind, notes, holderId }) =>
    matches(
      searchKey(
        [name, coverName, kind, noteWords(notes), state.factions.get(holderId ?? '')?.name].join(' '),
      ),
    ),
  )
  const shown = new Set(found.flatMap(({ id }) => placesAround(state, id)))
  return placeTree(state).filter(({ place }) => shown.has(place))
})
</script>

<template>
  <UiTable v-if="rows.length > 0" label="Places" :rows :columns :row-key="(row) => row.place.id">
    <template #name="{ row: { place, depth, hasChildren } }">
      <div class="row nowrap tight" :style="{ paddingLeft: `${Math.min(depth, 6) * 18}px` }">
        <UiButton
          v-if="hasChildren && !query"
          class="fold"
          kind="quiet"
          :icon="folded.has(place.id) ? ChevronRight : ChevronDown"
          :label="`Places in ${place.name}`"
          :aria-expanded="!folded.has(place.id)"
          repeats
          @click="folded.delete(place.id) || folded.add(place.id)"
        />
        <span v-else class="fold" />
        <RecordLink :id="place.id" class="grow" collection="places" />
      </div>
    </template>
    <template #kind="{ row }"
      ><div class="truncate muted">{{ row.place.kind }}</div></template
    >
    <template #holder="{ row }"><RecordLink :id="row.place.holderId" collection="factions" /></template>
  </UiTable>
  <p v-else class="card muted">No place fits this search.</p>
</template>

<style scoped>
.fold {
  --control: 24px;
  flex: none;
  width: 24px;
}
</style>
