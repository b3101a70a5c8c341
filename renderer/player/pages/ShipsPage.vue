<script setup lang="ts">
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import type { PlayerState } from '@shared/players/listing'
import { useLink } from '../links'
import PlayerCards from '../parts/PlayerCards.vue'
import PlayerFigures from '../parts/PlayerFigures.vue'
import PlayerList from '../parts/PlayerList.vue'
import PlayerLists from '../parts/PlayerLists.vue'
import PlayerName from '../parts/PlayerName.vue'
import PlayerTracks from '../parts/PlayerTracks.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const ship = computed(() => state.ships.find(({ key }) => key === chosen))
</script>

<template>
  <template v-if="ship?.card">
    <PlayerName :of="ship" :subtitle="ship.card.subtitle" page />
    <p v-if="ship.description" class="prose">{{ ship.description }}</p>
    <PlayerTracks class="card" :tracks="[ship.card.hull]" />
    <PlayerFigures :figures="ship.card.figures" />
    <PlayerLists :lists="ship.card.posts" />
    <PlayerList :list="ship.card.triggers" />
  </template>
  <template v-else>
    <h1>Ships</h1>
    <PlayerCards v-slot="{ item }" :items="state.ships">
      <PlayerName
        :of="item"
        :subtitle="item.card?.subtitle ?? dotted(item.size, item.state)"
        :href="item.card ? link('ships', item.key) : undefined"
      />
      <p v-if="item.description" class="prose">{{ item.description }}</p>
      <PlayerTracks v-if="item.card" :tracks="[item.card.hull]" />
    </PlayerCards>
  </template>
</template>
