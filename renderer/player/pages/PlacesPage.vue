<script setup lang="ts">
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import type { ListedPlace } from '@shared/places/players'
import type { PlayerState } from '@shared/players/listing'
import { useLink } from '../links'
import PlayerCards from '../parts/PlayerCards.vue'
import PlayerName from '../parts/PlayerName.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const place = computed(() => state.places.find(({ key }) => key === chosen))
const npcs = computed(() => state.npcs.filter((npc) => npc.place?.key === chosen))
/** What lies in the chosen place, or else every place. Those with a crew or ship come first. */
const cards = computed(() =>
  state.places
    .filter(({ parent }) => !place.value || parent?.key === chosen)
    .sort((a, b) => b.travelers.length - a.travelers.length),
)

const subtitleOf = ({ kind, parent, holder }: ListedPlace): string =>
  dotted(kind, parent && `In ${parent.name}`, holder && `Held by ${holder.name}`)
const travelersOf = ({ travelers }: ListedPlace): string[] =>
  travelers.map(({ name, arriving }) => (arriving ? `${name}, arriving ${arriving}` : name))
</script>

<template>
  <template v-if="place">
    <PlayerName :of="{ ...place, ...place.badge }" :subtitle="subtitleOf(place)" page />
    <p v-if="place.description" class="prose">{{ place.description }}</p>
    <div class="columns">
      <section v-if="place.travelers.length + npcs.length > 0" class="card stack">
        <h2>Who is here</h2>
        <p v-for="(text, index) in travelersOf(place)" :key="index">{{ text }}</p>
        <p v-for="{ key, name, occupation } in npcs" :key class="row">
          <a class="grow" :href="link('people', key)">{{ name }}</a>
          <span class="muted">{{ occupation }}</span>
        </p>
      </section>
      <section v-if="place.routes.length > 0" class="card stack">
        <h2>Routes</h2>
        <p v-for="({ to, length, fare }, index) in place.routes" :key="index" class="row">
          <a class="grow" :href="link('places', to.key)">{{ to.name }}</a>
          <span class="muted">{{ dotted(length, fare) }}</span>
        </p>
      </section>
    </div>
  </template>
  <h1 v-else>Places</h1>
  <PlayerCards v-slot="{ item }" :items="cards">
    <PlayerName
      :of="{ ...item, ...item.badge }"
      :subtitle="subtitleOf(item)"
      :href="link('places', item.key)"
    />
    <p v-if="item.description" class="prose">{{ item.description }}</p>
    <p v-if="item.travelers.length > 0" class="row tight">
      <span v-for="(text, index) in travelersOf(item)" :key="index" class="badge accent">{{ text }}</span>
    </p>
  </PlayerCards>
</template>
