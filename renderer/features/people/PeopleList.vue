<script setup lang="ts">
import { Contact, SearchX } from '@lucide/vue'
import { computed, shallowReactive } from 'vue'
import type { Id } from '@shared/core/fields'
import { byName, groupBy } from '@shared/core/lists'
import { matcher, searchKey } from '@shared/core/text/format'
import { whoIdOf } from '@shared/people/contacts'
import { type Relation, RELATIONS } from '@shared/people/kinds'
import type { Npc } from '@shared/people/schema'
import { RELATION_LABELS } from '@shared/people/text'
import { idsWithin } from '@shared/places/nesting'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useCampaign } from '@renderer/stores/campaign'
import ActionButton from '@renderer/ui/ActionButton.vue'
import CardGrid from '@renderer/ui/CardGrid.vue'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { placeOptions } from '../places/public/placeOptions'
import { factionOptions } from '../reputation/public/factionOptions'
import { mergeAction } from './mergeAction'
import NpcCard from './NpcCard.vue'
import { newNpc } from './public/newNpc'
import RelationBadge from './RelationBadge.vue'

const UNFILTERED: { query: string; factionId: Id | null; placeId: Id | null; relation: Relation | null } = {
  query: '',
  factionId: null,
  placeId: null,
  relation: null,
}

const campaign = useCampaign()
const filters = shallowReactive({ ...UNFILTERED })
const npcs = computed(() => campaign.state.npcs)
const sorted = computed(() => byName(npcs.value.values()))
const merge = computed(() => mergeAction({ npcs: npcs.value }))
const contacts = computed(() => groupBy(campaign.state.contacts.values(), whoIdOf))

const crewsAs = (npc: Npc, relation: Relation): string[] =>
  (contacts.value.get(npc.id) ?? []).flatMap((each) =>
    each.relation === relation ? campaign.words.name(each.crewId) : [],
  )

const keys = computed(() => {
  const { factions, places } = campaign.state
  return sorted.value.map(({ name, coverName, occupation, notes, factionId, placeId }) => {
    const around = [factions.get(factionId ?? '')?.name, places.get(placeId ?? '')?.name]
    return searchKey([name, coverName, occupation, noteWords(notes), ...around].join(' '))
  })
})
const rows = computed(() => {
  const { query, factionId, placeId, relation } = filters
  const [matches, within] = [matcher(query), placeId && idsWithin(campaign.state, placeId)]
  return sorted.value.filter(
    (npc, index) =>
      (!factionId || npc.factionId === factionId) &&
      (!within || within.has(npc.placeId ?? '')) &&
      (!relation || crewsAs(npc, relation).length > 0) &&
      (!query || matches(keys.value[index] ?? '')),
  )
})
</script>

<template>
  <UiScreen title="People" subtitle="Everyone whom the crews may meet.">
    <template #actions>
      <ActionButton v-if="merge" :action="merge" />
      <ActionButton v-if="npcs.size > 0" kind="primary" :action="newNpc()" />
    </template>
    <UiEmpty
      v-if="npcs.size === 0"
      title="Nobody yet"
      text="Keep your NPCs here, each with a face, a faction and a place. Any of them can hire a crew, turn on it or join it."
      :icon="Contact"
    >
      <ActionButton kind="primary" :action="newNpc()" />
    </UiEmpty>
    <template v-else>
      <div class="row nowrap filters">
        <UiSearch v-model="filters.query" label="Find a person" />
        <UiSelect
          v-model="filters.factionId"
          label="Faction"
          :options="factionOptions(null, 'Any faction')"
          hide-label
        />
        <UiSelect v-model="filters.placeId" label="Place" :options="placeOptions('Anywhere')" hide-label />
        <UiSelect
          v-model="filters.relation"
          label="Relation"
          :options="withNone('Any relation', optionsFrom(RELATION_LABELS))"
          hide-label
        />
      </div>
      <CardGrid v-if="rows.length > 0" v-slot="{ item }" label="People" :items="rows" :first="18"
        ><NpcCard :npc="item"
          ><template v-for="relation in RELATIONS.toReversed()" :key="relation"
            ><RelationBadge
              v-if="crewsAs(item, relation).length > 0"
              :relation
              :data-tip="crewsAs(item, relation).join(', ')" /></template></NpcCard
      ></CardGrid>
      <UiEmpty
        v-else
        title="Nobody matches"
        text="No person fits this search and these filters."
        :icon="SearchX"
      >
        <UiButton @click="Object.assign(filters, UNFILTERED)">Show everyone</UiButton>
      </UiEmpty>
    </template>
  </UiScreen>
</template>

<style scoped>
.filters > * {
  flex: 1 1 0;
  min-width: 0;
  max-width: 17rem;
}
</style>
