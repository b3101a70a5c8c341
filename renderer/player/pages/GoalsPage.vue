<script setup lang="ts">
import type { PlayerState } from '@shared/players/listing'
import PlayerCards from '../parts/PlayerCards.vue'
import PlayerGoal from '../parts/PlayerGoal.vue'

defineProps<{ state: PlayerState; chosen: string }>()
</script>

<template>
  <h1>Clocks</h1>
  <PlayerCards v-slot="{ item }" :items="state.goals"><PlayerGoal :goal="item" with-owner /></PlayerCards>
</template>
