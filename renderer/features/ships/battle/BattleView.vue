<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiScreen from '@renderer/ui/UiScreen.vue'
import type { Battle } from '@shared/ships/battleSchema'
import type { Id } from '@shared/core/fields'
import { allSituationsOf, situationsOf } from '@shared/ships/morale/situation'
import { whoseTurn, winnerOf } from '@shared/ships/morale/sides'
import { numberText } from '@shared/core/text/format'
import { followTurn } from '@renderer/ui/followTurn'
import WinnerBadge from '@renderer/ui/WinnerBadge.vue'
import BattleActions from './BattleActions.vue'
import BattleLog from './BattleLog.vue'
import BattleOffers from './BattleOffers.vue'
import BattleSides from './BattleSides.vue'
import PeoplePanel from './PeoplePanel.vue'
import RollPrompt from './RollPrompt.vue'
import { whyOwed } from './roundActions'
import StationPanel from './StationPanel.vue'
import TriggerPanel from './TriggerPanel.vue'

const { battle } = defineProps<{ battle: Battle }>()
const campaign = useCampaign()

const situations = computed(() => situationsOf(campaign.state, battle))
const step = computed(() => battle.steps[0])
const rolling = computed(() => situations.value.find((each) => each.ship.id === step.value?.shipId))
const owed = computed(() => whyOwed(battle))

const chosenId = shallowRef<Id>()
const chosen = computed(
  () => situations.value.find((each) => each.ship.id === chosenId.value) ?? situations.value[0],
)
const turn = computed(() => whoseTurn(situations.value))
const winner = computed(() => winnerOf(allSituationsOf(campaign.state, battle)))
followTurn(() => turn.value?.ship.id)
// Only ending a turn moves on to the next ship. One that has just surrendered stays in view.
chosenId.value = turn.value?.ship.id
watch(
  () => battle.combatants.filter(({ done }) => done).length,
  (now, before) => now > before && turn.value && (chosenId.value = turn.value.ship.id),
)
watch(step, (now) => now && (chosenId.value = now.shipId), { immediate: true })
</script>

<template>
  <UiScreen>
    <template #title>
      <div class="row">
        <h1>Ships</h1>
        <p class="badge accent large" role="status">Round {{ numberText(battle.round) }}</p>
        <WinnerBadge v-if="winner" :side="winner" />
      </div>
    </template>
    <template #actions><BattleActions :battle :is-round-over="!turn" /></template>

    <BattleSides :situations :battle :chosen :turn :owed @choose="chosenId = $event" />

    <div class="deck">
      <div v-if="chosen" class="stack controls">
        <TriggerPanel :situation="chosen" :owed />
        <StationPanel :situation="chosen" :owed />
        <PeoplePanel :situation="chosen" />
      </div>
      <div class="stack aside">
        <RollPrompt v-if="step && rolling" :step :situation="rolling" />
        <BattleOffers v-else :situations :battle />
        <BattleLog />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.deck {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(17rem, 30%, 28rem);
  align-items: start;
  gap: var(--gap);
}

.aside {
  position: sticky;
  top: var(--gap);
  grid-column: 2;
}
</style>
