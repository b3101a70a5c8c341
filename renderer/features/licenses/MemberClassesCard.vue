<script setup lang="ts">
import { computed } from 'vue'
import { editMember } from '@shared/crews/commands/members'
import type { Crew } from '@shared/crews/schema'
import { bestLicenses, classOf } from '@shared/gear/licenses'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import { headsText } from '@shared/core/text/format'
import NameWithEmblem from '@renderer/features/emblems/public/NameWithEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiCard from '@renderer/ui/UiCard.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { CLASS_OPTIONS } from './options'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Member' },
  { key: 'own', label: 'Own class', width: 6.5 },
  { key: 'effective', label: 'Counts as', tip: 'Their own class, or that of a valid license if it is lower' },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const rows = computed(() => {
  const licenses = bestLicenses(campaign.state)
  return groupAlike(rosterOf(campaign.state, crew), ({ id }) => licenses.get(id)?.id).map(
    ({ person, ids }) => ({
      ...classOf(person, licenses),
      personIds: ids,
    }),
  )
})
</script>

<template>
  <UiCard v-if="rows.length > 0" title="Members’ license classes">
    <UiTable label="Members’ license classes" :rows :columns="COLUMNS" :row-key="(row) => row.person.id">
      <template #name="{ row }">
        <NameWithEmblem :id="row.person.id"
          ><span class="truncate">{{ headsText(row.person.name, row.person.count) }}</span></NameWithEmblem
        >
      </template>
      <template #own="{ row }">
        <UiSelect
          :model-value="row.person.lc"
          :label="`Own class of ${row.person.name}`"
          :options="CLASS_OPTIONS"
          bare
          :save="(lc) => campaign.dispatch(editMember, { personIds: row.personIds, fields: { lc } })"
        />
      </template>
      <template #effective="{ row }">
        <div class="truncate">
          LC {{ row.lc }} <span v-if="row.license" class="muted">by {{ row.license.name }}</span>
        </div>
      </template>
    </UiTable>
  </UiCard>
</template>
