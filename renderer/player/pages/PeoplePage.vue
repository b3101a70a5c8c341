<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { matcher, searchKey } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { PlayerState } from '@shared/players/listing'
import { UiFace } from '@renderer/ui/emblems'
import UiSearch from '@renderer/ui/UiSearch.vue'
import { useLink } from '../links'
import PlayerCards from '../parts/PlayerCards.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const query = shallowRef('')
const one = computed(() => state.npcs.find(({ key }) => key === chosen))
const found = computed(() => {
  if (one.value) return [one.value]
  const matches = matcher(query.value)
  return state.npcs.filter(
    ({ name, occupation, faction, place }) =>
      !query.value || matches(searchKey(dotted(name, occupation, faction?.name, place?.name))),
  )
})
</script>

<template>
  <div class="row">
    <h1 class="grow">People</h1>
    <a v-if="one" class="way" :href="link('people')">Everyone</a>
    <UiSearch v-else v-model="query" class="way" label="Find a person" />
  </div>
  <PlayerCards v-slot="{ item }" :items="found">
    <div class="row">
      <UiFace :person="{ id: item.key, name: item.name }" :image="item.image" :size="one ? 96 : 48" />
      <div class="grow">
        <h2>{{ item.name }}</h2>
        <p class="muted">{{ dotted(item.occupation, item.faction?.name) }}</p>
      </div>
    </div>
    <p v-if="item.description" class="prose">{{ item.description }}</p>
    <p v-if="item.place">
      At <a :href="link('places', item.place.key)">{{ item.place.name }}</a>
    </p>
    <p v-if="item.relations.length > 0" class="row tight">
      <span v-for="({ text, tone }, index) in item.relations" :key="index" :class="['badge', tone]">{{
        text
      }}</span>
    </p>
  </PlayerCards>
  <p v-if="found.length === 0" class="muted">Nobody matches.</p>
</template>
