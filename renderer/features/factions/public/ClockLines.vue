<script setup lang="ts">
// The running clocks of an owner, or a goal's own, for a hover card.
import { computed } from 'vue'
import { goalsOf } from '@shared/goals/goals'
import { progressText } from '@shared/goals/text'
import { useCampaign } from '@renderer/stores/campaign'
import GoalClock from './GoalClock.vue'

const { record } = defineProps<{ record: { id: string } }>()
const campaign = useCampaign()
const goals = computed(() => {
  const own = campaign.state.goals.get(record.id)
  return own ? [own] : goalsOf(campaign.state, record.id).filter(({ outcome }) => !outcome)
})
</script>

<template>
  <p v-for="goal in goals.slice(0, 5)" :key="goal.id" class="row nowrap small">
    <GoalClock :goal :size="26" fixed />
    <span class="grow truncate">{{ goal.name }}</span>
    <span class="muted">{{ progressText(goal) }}</span>
  </p>
</template>
