<script setup lang="ts">
// A foe starts Secret, and the players would otherwise watch a fight against nobody.
import { Eye } from '@lucide/vue'
import { computed } from 'vue'
import { setVisibility } from '@shared/players/commands/secrets'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

const campaign = useCampaign()

const unseen = computed(() => {
  const { encounters, battles, crews, ships } = campaign.state
  const fighters = [
    ...[...encounters.values()].flatMap(({ combatants }) =>
      combatants.map(({ crewId }) => crews.get(crewId)),
    ),
    ...[...battles.values()].flatMap(({ combatants }) => combatants.map(({ shipId }) => ships.get(shipId))),
  ]
  return fighters.find((each) => each?.visibility === 'secret')
})

function reveal(id: string): Promise<unknown> {
  const collection = campaign.state.crews.has(id) ? 'crews' : 'ships'
  return campaign.act(setVisibility, { collection, id, visibility: 'known' })
}
</script>

<template>
  <UiButton
    v-if="unseen"
    :icon="Eye"
    data-tip="It is Secret, so the players see neither it nor attacks on it. This makes it Known."
    @click="reveal(unseen.id)"
    ><span class="truncate">Reveal {{ unseen.name }}</span></UiButton
  >
</template>

<style scoped>
span {
  max-width: 9rem;
}
</style>
