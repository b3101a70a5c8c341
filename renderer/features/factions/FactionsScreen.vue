<script setup lang="ts">
import { Flag, Plus } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { isFull } from '@shared/goals/goals'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useQueryChoice } from '@renderer/ui/queryChoice'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import FactionList from './FactionList.vue'
import GoalBoard from './GoalBoard.vue'
import FactionPage from './page/FactionPage.vue'
import { askOutcome, newFactionDialog, newGoalDialog } from './public/dialogs'
import FullClocks from './public/FullClocks.vue'
import FactionWeb from './FactionWeb.vue'

const TABS = ['Factions', 'Goals', 'Web'] as const
const SHOWN_AT = { Factions: 'factions', Goals: 'clocks', Web: 'web' } as const

/** `id` is a faction's or a goal's. A goal shows on its faction's page, or else first among the goals. */
const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()
const linked = campaign.state.goals.get(id)
const faction = computed(() => campaign.state.factions.get(linked?.factionId ?? id))
const tab = useQueryChoice('tab', linked ? ['Goals', ...TABS] : TABS)
const firstId = shallowRef(id)

async function addFaction(): Promise<void> {
  const factionId = await newFactionDialog()
  if (factionId) await router.push(`/factions/${factionId}`)
}

async function addGoal(): Promise<void> {
  const goalId = await newGoalDialog()
  if (!goalId) return
  firstId.value = goalId
  tab.value = 'Goals'
}

onRouteAction('new', addFaction)
onRouteAction('resolve', () => {
  const goal = campaign.state.goals.get(id)
  return goal && isFull(goal) && askOutcome(id)
})
</script>

<template>
  <FactionPage v-if="faction" :faction />
  <UiScreen
    v-else
    title="Factions"
    subtitle="Who holds power, and what they are after."
    :fill="tab === 'Web'"
  >
    <template #actions>
      <ShowToPlayers :choice="{ path: SHOWN_AT[tab] }" />
      <UiButton :icon="Plus" @click="addGoal">New goal</UiButton>
      <UiButton kind="primary" :icon="Plus" @click="addFaction">New faction</UiButton>
    </template>
    <FullClocks />
    <UiTabs v-model="tab" class="grow" label="Views of the factions" :tabs="TABS">
      <GoalBoard v-if="tab === 'Goals'" :first-id />
      <UiEmpty
        v-else-if="campaign.state.factions.size === 0"
        title="No factions yet"
        text="Add the corporations, gangs, faiths and governments of your world. Each gets a page, goals, allies and rivals."
        :icon="Flag"
      >
        <UiButton kind="primary" :icon="Plus" @click="addFaction">New faction</UiButton>
      </UiEmpty>
      <FactionWeb v-else-if="tab === 'Web'" />
      <FactionList v-else />
    </UiTabs>
  </UiScreen>
</template>
