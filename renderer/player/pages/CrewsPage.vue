<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { ListedCrew } from '@shared/players/crewPages'
import type { PlayerState } from '@shared/players/listing'
import { moneyIn } from '@shared/players/reading'
import { useLink } from '../links'
import CrewSheet from '../parts/CrewSheet.vue'
import PlayerCards from '../parts/PlayerCards.vue'
import PlayerName from '../parts/PlayerName.vue'
import PlayerTracks from '../parts/PlayerTracks.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const crew = computed(() => state.crews.find(({ key }) => key === chosen))
const crews = computed(() => state.crews.toSorted((a, b) => Number(a.archived) - Number(b.archived)))

const summary = ({ sheet, archived, size, state }: ListedCrew): string =>
  dotted(
    archived && 'Archived',
    ...(sheet ? [countText(sheet.heads, 'head'), sheet.scale.value] : [size]),
    state,
  )
</script>

<template>
  <CrewSheet v-if="crew?.sheet" :state :crew :sheet="crew.sheet" />
  <template v-else>
    <h1>Crews</h1>
    <PlayerCards v-slot="{ item }" :items="crews">
      <PlayerName
        :of="item"
        :subtitle="summary(item)"
        :href="item.sheet ? link('crews', item.key) : undefined"
      />
      <p v-if="item.description" class="prose">{{ item.description }}</p>
      <PlayerTracks v-if="item.sheet" :tracks="item.sheet.tracks" />
      <p v-if="item.sheet?.fund?.key === item.key" class="row">
        <span class="eyebrow grow">Fund</span>
        <a class="figure" :href="link('ledger', item.key)">{{ moneyIn(state, item.sheet.fund.cents) }}</a>
      </p>
    </PlayerCards>
  </template>
</template>

<style scoped>
a.figure {
  font-size: 1.25rem;
  text-decoration: none;
}
</style>
