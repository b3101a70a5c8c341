<script setup lang="ts">
import { computed } from 'vue'
import type { ListedCrew, ListedSheet } from '@shared/players/crewPages'
import type { PlayerState } from '@shared/players/listing'
import { moneyIn, reputationList } from '@shared/players/reading'
import PlayerFigures from './PlayerFigures.vue'
import PlayerList from './PlayerList.vue'
import PlayerLists from './PlayerLists.vue'
import PlayerName from './PlayerName.vue'
import PlayerTracks from './PlayerTracks.vue'

const { state, sheet } = defineProps<{ state: PlayerState; crew: ListedCrew; sheet: ListedSheet }>()

const figures = computed(() => {
  const { fund, scale, minor } = sheet
  const money = fund && {
    label: 'Fund',
    value: moneyIn(state, fund.cents),
    note: `The fund of ${fund.holder}`,
  }
  return [scale, ...minor, ...(money ? [money] : [])]
})
const others = computed(() => {
  const { roster, ranged, melee, ...lists } = sheet.lists
  return [ranged, melee, reputationList(state, sheet), ...Object.values(lists)]
})
</script>

<template>
  <PlayerName :of="crew" :subtitle="sheet.subtitle" page />
  <p v-if="crew.description" class="prose">{{ crew.description }}</p>
  <PlayerFigures :figures="sheet.major" large />
  <PlayerTracks class="card" :tracks="sheet.tracks" />
  <PlayerFigures :figures />
  <PlayerList :list="sheet.lists.roster" />
  <PlayerLists :lists="others" />
</template>
