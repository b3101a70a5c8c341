<script setup lang="ts">
import { CornerDownRight, FileInput, Plus, Users } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { appearanceOf } from '@shared/appearance/appearance'
import { conditionOf, type CrewCondition } from '@shared/crews/condition'
import { type CrewInTree, crewTree } from '@shared/crews/family'
import { balanceOf } from '@shared/money/funds'
import { matcher, numberText, searchKey } from '@shared/core/text/format'
import { scaleArithmetic, scaleText } from '@shared/crews/text/terms'
import { chooseFiles } from '@renderer/features/import/public/openImport'
import { useCampaign } from '@renderer/stores/campaign'
import { useColumns } from '@renderer/ui/useColumns'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import RecordEmblem from '../emblems/public/RecordEmblem.vue'
import CrewBadges from './CrewBadges.vue'
import CrewMenu from './CrewMenu.vue'
import { newCrew } from './public/newCrew'
import RoleBadge from './public/RoleBadge.vue'
import RolesQuestion from './public/RolesQuestion.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Crew' },
  { key: 'role', label: 'Role', width: 8.6 },
  { key: 'heads', label: 'Heads', width: 5, numeric: true },
  { key: 'scale', label: 'Scale', width: 9 },
  { key: 'hp', label: 'HP', width: 7, numeric: true },
  { key: 'style', label: 'Appearance', width: 9 },
  { key: 'fund', label: 'Fund', width: 9, numeric: true },
  { key: 'menu', label: 'Actions', width: 3.3, hideLabel: true },
]

const columns = useColumns(COLUMNS, ['scale', 'style'])
const campaign = useCampaign()
const query = shallowRef('')
const rows = computed(() => {
  const matches = matcher(query.value)
  return crewTree(campaign.state)
    .filter(({ crew }) => matches(searchKey(crew.name)))
    .sort((a, b) => Number(a.crew.archived) - Number(b.crew.archived))
})

const condition = ({ crew }: CrewInTree): CrewCondition => conditionOf(campaign.state, crew)
const hpText = ({ hp }: CrewCondition): string => `${numberText(hp.left)} / ${numberText(hp.max.value)}`
</script>

<template>
  <UiScreen title="Crews" subtitle="Groups that roll, suffer and pay as one." fill>
    <template v-if="campaign.state.crews.size" #actions>
      <UiSearch v-model="query" label="Find a crew" />
      <UiButton :icon="FileInput" @click="chooseFiles()">Import</UiButton>
      <UiButton kind="primary" :icon="Plus" @click="newCrew()">New crew</UiButton>
    </template>
    <RolesQuestion />
    <UiEmpty
      v-if="!campaign.state.crews.size"
      :icon="Users"
      title="No crews yet"
      text="A crew is any group that acts as one: the players’ party, a ship’s company, a mob. Its scores follow from its roster."
    >
      <UiButton kind="primary" :icon="Plus" @click="newCrew()">New crew</UiButton>
      <UiButton :icon="FileInput" @click="chooseFiles()">Import</UiButton>
    </UiEmpty>
    <p v-else-if="!rows.length" class="muted">No crew’s name matches “{{ query }}”.</p>
    <UiTable
      v-else
      label="Crews"
      :rows
      :columns
      :row-key="(row) => row.crew.id"
      style="--table-height: 100vh"
    >
      <template #name="{ row }">
        <span
          class="row nowrap"
          :style="{ paddingLeft: `${Math.min(Math.max(row.depth - 1, 0), 4) * 16}px` }"
        >
          <CornerDownRight v-if="row.depth" class="muted" />
          <RecordEmblem :record="row.crew" :size="22" />
          <a class="truncate" :href="`#/crews/${row.crew.id}`">{{ row.crew.name }}</a>
          <CrewBadges :crew="row.crew" />
        </span>
      </template>
      <template #role="{ row }"><RoleBadge :role="row.crew.role" /></template>
      <template #heads="{ row }">{{ numberText(condition(row).heads) }}</template>
      <template #scale="{ row }">
        <span :data-tip="scaleArithmetic(condition(row))">{{ scaleText(condition(row)) }}</span>
      </template>
      <template #hp="{ row }">{{ hpText(condition(row)) }}</template>
      <template #style="{ row }">{{ appearanceOf(campaign.state, row.crew).worn.name }}</template>
      <template #fund="{ row }">
        <span v-if="!row.crew.keepsBooks" class="muted">No books</span>
        <template v-else-if="row.crew.ownFund">{{
          campaign.words.money(balanceOf(campaign.state, row.crew))
        }}</template>
        <span v-else class="muted">Parent’s</span>
      </template>
      <template #menu="{ row }"><CrewMenu :crew="row.crew" /></template>
    </UiTable>
  </UiScreen>
</template>
