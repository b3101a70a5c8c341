<script setup lang="ts">
import { FileInput, Plus, Users } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { crewTree } from '@shared/crews/family'
import { matcher, searchKey } from '@shared/core/text/format'
import { chooseFiles } from '@renderer/features/import/public/openImport'
import { useCampaign } from '@renderer/stores/campaign'
import CardGrid from '@renderer/ui/CardGrid.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import CrewCard from './CrewCard.vue'
import { newCrew } from './public/newCrew'
import RolesQuestion from './public/RolesQuestion.vue'

const campaign = useCampaign()
const query = shallowRef('')
const rows = computed(() => {
  const matches = matcher(query.value)
  return crewTree(campaign.state)
    .map(({ crew }) => crew)
    .filter(({ name }) => matches(searchKey(name)))
    .sort((a, b) => Number(a.archived) - Number(b.archived))
})
</script>

<template>
  <UiScreen title="Crews" subtitle="Groups that roll, suffer and pay as one.">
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
    <CardGrid v-else v-slot="{ item }" label="Crews" :items="rows" :first="8" :least="25" painted
      ><CrewCard :crew="item"
    /></CardGrid>
  </UiScreen>
</template>
