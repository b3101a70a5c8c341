<script setup lang="ts">
import { Plus, Target } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { matcher } from '@shared/core/text/format'
import { inOrder } from '@shared/goals/goals'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import CardGrid from '@renderer/ui/CardGrid.vue'
import GoalItem from './goals/GoalItem.vue'
import { goalKey } from './goals/goalKey'
import { newGoalDialog } from './public/dialogs'

/** `firstId` is a goal that a link led to, or that was just added. */
const { firstId } = defineProps<{ firstId?: string }>()
const campaign = useCampaign()
const query = shallowRef('')

const found = computed(() => {
  const matches = matcher(query.value)
  return inOrder(campaign.state.goals.values())
    .filter((goal) => !query.value || matches(goalKey(goal, campaign.words)))
    .sort((a, b) => Number(b.id === firstId) - Number(a.id === firstId))
})
</script>

<template>
  <UiEmpty
    v-if="campaign.state.goals.size === 0"
    title="No goals yet"
    text="A goal is a clock that belongs to a faction, a person or nobody. It fills by hand, steadily, or by a roll as each month ends."
    :icon="Target"
  >
    <UiButton kind="primary" :icon="Plus" @click="newGoalDialog()">New goal</UiButton>
  </UiEmpty>
  <template v-else>
    <UiSearch v-model="query" style="width: 16rem" label="Find a goal" />
    <CardGrid v-slot="{ item }" label="Goals" :items="found"><GoalItem :goal="item" with-owner /></CardGrid>
  </template>
</template>
