<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue'
import { joinCrew } from '@shared/crews/commands/members'
import type { Id } from '@shared/core/fields'
import { byName, sum } from '@shared/core/lists'
import type { RowPart } from '@shared/crews/commitments'
import { activeCrews, parentOf } from '@shared/crews/family'
import { type AlikeRows, groupAlike, rosterOf } from '@shared/crews/roster'
import { capitalized, headsText, matcher, searchKey } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Column } from '@renderer/ui/column'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { chosenParts, homeOf, idsOf, partsAmong } from './public/rowParts'
import WhichHeads from './public/WhichHeads.vue'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'crews', label: 'Other duties', width: 19 },
  { key: 'heads', label: 'How many', width: 6, numeric: true },
  { key: 'add', label: 'Add', width: 5, hideLabel: true },
]

const { crewId } = defineProps<{ crewId: Id }>()
const campaign = useCampaign()
const crew = computed(() => campaign.state.crews.get(crewId))
const fromId = shallowRef((crew.value && parentOf(campaign.state, crew.value)?.id) ?? null)
const query = shallowRef('')
const wanted = shallowReactive(new Map<Id, number>())
const chosenIds = shallowReactive(new Map<Id, Id | null>())

const sources = computed(() =>
  withNone('Any crew', namedOptions(activeCrews(campaign.state).filter(({ id }) => id !== crewId))),
)
const candidates = computed(() => {
  const { state } = campaign
  const from = fromId.value && state.crews.get(fromId.value)
  const serving = new Set(crew.value && rosterOf(state, crew.value))
  const people = from ? rosterOf(state, from) : byName(state.people.values())
  return groupAlike(people.filter((person) => person.state !== 'dead' && !serving.has(person)))
})
const rows = computed(() => {
  const matches = matcher(query.value)
  return candidates.value.filter((row) => matches(searchKey(row.person.name)))
})

const partsIn = computed(() => {
  const from = campaign.state.crews.get(fromId.value ?? '')
  return partsAmong(
    candidates.value.flatMap(({ ids }) => ids),
    from ? homeOf(from) : [],
  )
})
const chosenIn = ({ person, ids }: AlikeRows): readonly RowPart[] =>
  chosenParts(partsIn.value(ids), chosenIds.get(person.id) ?? null)
const headsFor = (row: AlikeRows): number =>
  wanted.get(row.person.id) ?? sum(chosenIn(row), (part) => part.heads)

async function add(row: AlikeRows): Promise<void> {
  await campaign.act(joinCrew, { crewId, personIds: idsOf(chosenIn(row)), heads: headsFor(row) })
  wanted.clear()
  chosenIds.clear()
}
</script>

<template>
  <UiDialog :title="`Add to ${crew?.name ?? 'the crew'}`" width="48rem">
    <p class="muted">They stay in their other crews, and their scores and state are the same in all.</p>
    <div class="row">
      <UiSearch v-model="query" label="Find a person" />
      <UiSelect v-model="fromId" class="grow" label="From" hide-label :options="sources" />
    </div>
    <p v-if="!rows.length" class="muted">There is nobody else to add from here.</p>
    <UiTable
      v-else
      label="People"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.person.id"
      style="--table-height: 48vh"
    >
      <template #name="{ row }">{{ headsText(row.person.name, row.person.count) }}</template>
      <template #crews="{ row }">
        <span
          v-if="partsIn(row.ids).length === 1"
          class="muted"
          :data-tip="capitalized(partsIn(row.ids)[0]?.text ?? '') || undefined"
          >{{ capitalized(partsIn(row.ids)[0]?.text || 'none') }}</span
        >
        <WhichHeads
          :model-value="chosenIds.get(row.person.id) ?? null"
          :parts="partsIn(row.ids)"
          :label="`Which of ${row.person.name}`"
          bare
          @update:model-value="chosenIds.set(row.person.id, $event)"
        />
      </template>
      <template #heads="{ row }">
        <UiField
          v-if="row.person.count > 1"
          :model-value="headsFor(row)"
          :label="`How many of ${row.person.name}`"
          :codec="integer"
          hide-label
          @update:model-value="wanted.set(row.person.id, $event)"
        />
      </template>
      <template #add="{ row }"
        ><UiButton :aria-label="`Add ${row.person.name}`" @click="add(row)">Add</UiButton></template
      >
    </UiTable>
  </UiDialog>
</template>
