<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiScreen from '@renderer/ui/UiScreen.vue'
import type { Battle } from '@shared/ships/battleSchema'
import type { Id } from '@shared/core/fields'
import { situationsOf } from '@shared/ships/morale/situation'
import { numberText } from '@shared/core/text/format'
import BattleActions from './BattleActions.vue'
import BattleLog from './BattleLog.vue'
import CombatantCard from './CombatantCard.vue'
import PeoplePanel from './PeoplePanel.vue'
import RollPrompt from './RollPrompt.vue'
import StationPanel from './StationPanel.vue'
import TriggerPanel from './TriggerPanel.vue'

const { battle } = defineProps<{ battle: Battle }>()
const campaign = useCampaign()

const situations = computed(() => situationsOf(campaign.state, battle))
const step = computed(() => battle.steps[0])
const rolling = computed(() => situations.value.find((each) => each.ship.id === step.value?.shipId))
const owed = computed(() => (step.value ? 'Make the roll that is owed first.' : null))

const chosenId = shallowRef<Id>()
const chosen = computed(
  () => situations.value.find((each) => each.ship.id === chosenId.value) ?? situations.value[0],
)
watch(step, (now) => now && (chosenId.value = now.shipId), { immediate: true })
</script>

<template>
  <UiScreen>
    <template #title>
      <div class="row">
        <h1>Ships</h1>
        <p class="badge accent large" role="status">Round {{ numberText(battle.round) }}</p>
      </div>
    </template>
    <template #actions><BattleActions :owed /></template>

    <div class="columns combatants">
      <CombatantCard
        v-for="situation in situations"
        :key="situation.ship.id"
        :situation
        :battle
        :chosen="situation === chosen"
        :owed
        @choose="chosenId = situation.ship.id"
      />
    </div>

    <div class="deck">
      <div v-if="chosen" class="stack controls">
        <TriggerPanel :situation="chosen" :owed />
        <StationPanel :situation="chosen" />
        <PeoplePanel :situation="chosen" />
      </div>
      <div class="stack aside">
        <RollPrompt v-if="step && rolling" :step :situation="rolling" />
        <BattleLog />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.combatants {
  --min: 16.5rem;
  align-items: stretch;
}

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
