<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@shared/core/lists'
import { listText, signedText } from '@shared/core/text/format'
import { dotted } from '@shared/core/text/sheet'
import type { PlayerState } from '@shared/players/listing'
import { WEB_KEY } from '@shared/players/reading'
import type { ListedFaction, Regard } from '@shared/standing/players'
import { useLink } from '../links'
import PlayerCards from '../parts/PlayerCards.vue'
import PlayerGoal from '../parts/PlayerGoal.vue'
import PlayerName from '../parts/PlayerName.vue'
import PlayerWeb from '../parts/PlayerWeb.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const goals = computed(() => groupBy(state.goals, ({ ownerKey }) => ownerKey))

/** The party comes first, and each crew's own sheet has all of its standings. */
const MOST_CREWS = 8
const crews = computed(() =>
  state.crews
    .filter(({ sheet, archived }) => sheet?.standings.length && !archived)
    .slice(0, MOST_CREWS)
    .map(({ key, name, sheet }) => ({ key, name, values: new Map(sheet?.standings) })),
)

const standingsWith = (faction: ListedFaction): (Regard & { key: string; name: string })[] =>
  crews.value.flatMap(({ key, name, values }) => {
    const regard = state.regards.find(({ value }) => value === values.get(faction.key))
    return regard ? { ...regard, key, name } : []
  })

function tiesText({ facts }: ListedFaction): string {
  const { leader, crews = [], allies = [], rivals = [] } = facts ?? {}
  return dotted(
    leader && `Led by ${leader}`,
    crews.length > 0 && `Served by ${listText(crews)}`,
    allies.length > 0 && `Allied with ${listText(allies)}`,
    rivals.length > 0 && `Rival of ${listText(rivals)}`,
  )
}
</script>

<template>
  <div class="row">
    <h1 class="grow">Factions</h1>
    <a v-if="chosen" class="way" :href="link('factions')">Show the list</a>
    <a v-else-if="state.factions.length > 1" class="way" :href="link('factions', WEB_KEY)"
      >Show the web of alliances</a
    >
  </div>
  <PlayerWeb v-if="chosen === WEB_KEY" :state />
  <PlayerCards v-else v-slot="{ item }" :items="state.factions">
    <PlayerName :of="item" :subtitle="item.facts?.kind" />
    <p v-if="item.description" class="prose">{{ item.description }}</p>
    <PlayerGoal v-for="goal in goals.get(item.key)" :key="goal.key" :goal />
    <div class="stack tight">
      <p v-for="{ key, name, value, label, prices } in standingsWith(item)" :key class="row nowrap">
        <span class="grow truncate">{{ name }}</span>
        <span :class="['badge', { good: value > 0, bad: value < 0 }]" :data-tip="prices"
          >{{ signedText(value) }} {{ label }}</span
        >
      </p>
    </div>
    <p v-if="tiesText(item)" class="small muted">{{ tiesText(item) }}</p>
  </PlayerCards>
</template>
