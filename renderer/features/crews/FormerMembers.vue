<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { joinCrew, setMemberState } from '@shared/crews/commands/members'
import type { Crew } from '@shared/crews/schema'
import { type AlikeRows, formerMembersOf, groupAlike, headsOf } from '@shared/crews/roster'
import { capitalized, headsText, numberText } from '@shared/core/text/format'
import type { Person } from '@shared/crews/personSchema'
import { stintsText } from '@shared/crews/text/stints'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { openMember } from './memberActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name', width: 15 },
  { key: 'served', label: 'Served' },
  { key: 'actions', label: 'Actions', width: 13, hideLabel: true, numeric: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const shown = shallowRef(false)

const former = computed(
  () => new Map(formerMembersOf(campaign.state, crew).map((each) => [each.personId, each])),
)
const people = computed(() => [...former.value.values()].map((each) => each.person))

function servedText(person: Person): string {
  const membership = former.value.get(person.id)
  const stints = membership ? capitalized(stintsText(membership, campaign.words)) : ''
  return person.state === 'dead' ? `${stints}; dead` : stints
}

const rows = computed(() => groupAlike(people.value, servedText))

function bringBack({ person, ids: personIds }: AlikeRows): Promise<unknown> {
  if (person.state === 'dead') return campaign.act(setMemberState, { personIds, state: 'ready' })
  return campaign.act(joinCrew, { crewId: crew.id, personIds })
}
</script>

<template>
  <details v-if="rows.length" @toggle="shown = ($event.target as HTMLDetailsElement).open">
    <summary class="muted">Former members ({{ numberText(headsOf(people)) }})</summary>
    <UiTable v-if="shown" label="Former members" :rows :columns="COLUMNS" :row-key="(row) => row.person.id">
      <template #name="{ row }">{{ headsText(row.person.name, row.person.count) }}</template>
      <template #served="{ row }"
        ><span :data-tip="servedText(row.person)">{{ servedText(row.person) }}</span></template
      >
      <template #actions="{ row }">
        <UiButton kind="quiet" @click="openMember(row.ids)">Details</UiButton>
        <UiButton kind="quiet" @click="bringBack(row)">{{
          row.person.state === 'dead' ? 'Revive' : 'Rejoin'
        }}</UiButton>
      </template>
    </UiTable>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  padding: 4px 0 8px;
  cursor: pointer;
}
</style>
