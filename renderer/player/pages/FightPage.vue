<script setup lang="ts">
import { computed } from 'vue'
import { listText, numberText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { PlayerState } from '@shared/players/listing'
import FightFeed from '../parts/FightFeed.vue'
import PlayerList from '../parts/PlayerList.vue'
import PlayerName from '../parts/PlayerName.vue'
import PlayerTracks from '../parts/PlayerTracks.vue'
import SideColumns from '../parts/SideColumns.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()

const crews = computed(() =>
  (state.encounter?.combatants ?? []).flatMap((each) =>
    state.crews.filter(({ key }) => key === each.key).map((crew) => ({ ...each, crew })),
  ),
)
const ships = computed(() =>
  (state.battle?.ships ?? []).flatMap((each) =>
    state.ships.filter(({ key }) => key === each.key).map((ship) => ({ ...each, ship })),
  ),
)
</script>

<template>
  <template v-if="state.encounter">
    <h1>
      Round {{ numberText(state.encounter.round) }} <span class="muted">· {{ state.encounter.clock }}</span>
    </h1>
    <SideColumns v-slot="{ item: { crew, figures, hasTurn } }" :items="crews">
      <PlayerName :of="crew" :subtitle="dotted(crew.sheet?.scale.value ?? crew.size, crew.state)">
        <span v-if="hasTurn" class="badge large accent">Their turn</span>
      </PlayerName>
      <PlayerTracks v-if="crew.sheet" :tracks="crew.sheet.tracks" />
      <p v-if="figures" class="small muted">
        {{ numberText(figures.inAction) }} in action · {{ numberText(figures.giving) }} acting together ({{
          numberText(figures.needed)
        }}
        needed)
      </p>
      <p v-if="figures?.owes" class="callout warn">To roll: {{ figures.owes }}</p>
    </SideColumns>
  </template>
  <template v-if="state.battle">
    <h1>
      Ship battle <span class="muted">· round {{ numberText(state.battle.round) }}</span>
    </h1>
    <SideColumns v-slot="{ item: { ship, hasTurn, status, due, lists } }" :items="ships">
      <PlayerName :of="ship" :subtitle="dotted(status, ship.state !== status && ship.state)"
        ><span v-if="hasTurn" class="badge large accent">Their turn</span></PlayerName
      >
      <PlayerTracks v-if="ship.card" :tracks="[ship.card.hull]" />
      <p v-if="due.length > 0" class="callout warn">Coming: {{ listText(due) }}</p>
      <PlayerList v-for="list in lists" :key="list.title" :list />
    </SideColumns>
  </template>
  <FightFeed v-if="state.feed.length > 0" :feed="state.feed" />
</template>
