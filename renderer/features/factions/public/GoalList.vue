<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import { goalsOf } from '@shared/goals/goals'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import GoalItem from '../goals/GoalItem.vue'
import { newGoalDialog } from './dialogs'

const { owner } = defineProps<{ owner: { factionId: string } | { npcId: string } }>()
const campaign = useCampaign()
const goals = computed(() => goalsOf(campaign.state, 'npcId' in owner ? owner.npcId : owner.factionId))
</script>

<template>
  <UiCard title="Goals">
    <template #actions><UiButton :icon="Plus" @click="newGoalDialog(owner)">New goal</UiButton></template>
    <div v-if="goals.length > 0" class="columns" style="--min: 18rem">
      <GoalItem v-for="goal in goals" :key="goal.id" :goal />
    </div>
    <p v-else class="small muted">None yet. A goal is a clock that fills by hand, steadily or by a roll.</p>
  </UiCard>
</template>
