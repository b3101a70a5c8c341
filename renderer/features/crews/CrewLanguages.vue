<script setup lang="ts">
import { Languages } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { crewCultures, crewLanguages, type Familiarity } from '@shared/crews/languages'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import { headsText, listText } from '@shared/core/text/format'
import { FLUENCY_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiTable from '@renderer/ui/UiTable.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const rows = computed(() => {
  const roster = groupAlike(rosterOf(campaign.state, crew)).map((row) => row.person)
  return [
    ...crewLanguages(roster).map((each) => ({
      ...each,
      kind: 'Language',
      level: FLUENCY_LABELS[each.level],
    })),
    ...crewCultures(roster).map((each) => ({ ...each, kind: 'Culture', level: 'Familiar' })),
  ]
})

const COLUMNS = [
  { key: 'name', label: 'Name', width: 16 },
  { key: 'kind', label: 'Kind', width: 7 },
  { key: 'level', label: 'Best level', width: 7 },
  { key: 'suppliers', label: 'Supplied by' },
]

const suppliersText = ({ suppliers }: Familiarity): string =>
  listText(
    suppliers.map((each) => headsText(each.name, each.count)),
    12,
  )
</script>

<template>
  <UiEmpty
    v-if="!rows.length"
    :icon="Languages"
    title="No languages or cultures yet"
    text="The crew knows whatever its members share. Add them in a member’s details, on the Roster tab."
  />
  <UiTable
    v-else
    label="Languages and cultures"
    :rows
    :columns="COLUMNS"
    :row-key="(row) => row.kind + row.name"
  >
    <template #name="{ row }"
      ><p class="truncate">{{ row.name }}</p></template
    >
    <template #kind="{ row }"
      ><span class="muted">{{ row.kind }}</span></template
    >
    <template #level="{ row }">{{ row.level }}</template>
    <template #suppliers="{ row }"
      ><p class="truncate">{{ suppliersText(row) }}</p></template
    >
  </UiTable>
</template>
