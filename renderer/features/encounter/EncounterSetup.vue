<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { startEncounter } from '@shared/encounter/commands/encounter'
import { activeCrews } from '@shared/crews/family'
import { newCrew } from '@renderer/features/crews/public/newCrew'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import CrewPicker from './CrewPicker.vue'
import { useCrewChoice } from './crewChoice'

const campaign = useCampaign()
const { crewIds, sides, gather } = useCrewChoice()
const hasCrews = computed(() => activeCrews(campaign.state).some(({ members }) => members.length > 0))
</script>

<template>
  <UiScreen
    title="Encounter"
    subtitle="Run a scene round by round, with every crew’s rolls, actions and injuries."
  >
    <UiCard
      v-if="hasCrews"
      class="setup"
      title="Who is in the scene?"
      subtitle="Crews act in order of Basic Speed. More can join later."
    >
      <CrewPicker v-model="crewIds" v-model:sides="sides" />
      <div class="row">
        <UiButton
          kind="primary"
          :icon="Swords"
          :why="crewIds.length === 0 && 'Tick at least one crew.'"
          @click="campaign.act(startEncounter, { crewIds, sides })"
          >Start encounter</UiButton
        >
        <UiButton @click="gather">New gathering</UiButton>
      </div>
    </UiCard>
    <UiEmpty
      v-else
      :icon="Swords"
      title="No encounter is running"
      text="An encounter takes at least one crew with members, or a gathering such as a mob."
    >
      <UiButton kind="primary" @click="newCrew()">New crew</UiButton>
      <UiButton @click="gather">New gathering</UiButton>
    </UiEmpty>
  </UiScreen>
</template>

<style scoped>
.setup {
  max-width: 52rem;
}
</style>
