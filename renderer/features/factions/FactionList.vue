<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { byName, groupBy } from '@shared/core/lists'
import { matcher, searchKey } from '@shared/core/text/format'
import { activeCrews } from '@shared/crews/family'
import { FACTION_KIND_LABELS } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import UiSearch from '@renderer/ui/UiSearch.vue'
import CardGrid from '@renderer/ui/CardGrid.vue'
import FactionCard from './FactionCard.vue'

const campaign = useCampaign()
const query = shallowRef('')

// Collections keep their identity until they change, so a click on a clock sorts nothing again.
const records = computed(() => campaign.state.factions)
const all = computed(() => byName(records.value.values()))
const crews = computed(() => campaign.state.crews)
const crew = computed(() => activeCrews({ crews: crews.value })[0])

const found = computed(() => {
  const matches = matcher(query.value)
  return all.value.filter(
    ({ name, kind }) => !query.value || matches(searchKey(`${name} ${FACTION_KIND_LABELS[kind]}`)),
  )
})
const goals = computed(() =>
  groupBy(campaign.state.goals.values(), ({ factionId, outcome }) => (outcome ? null : factionId)),
)
</script>

<template>
  <UiSearch v-model="query" style="width: 16rem" label="Find a faction" />
  <CardGrid v-slot="{ item }" label="Factions" :items="found" painted>
    <FactionCard :faction="item" :goals="goals.get(item.id)" :crew />
  </CardGrid>
</template>
