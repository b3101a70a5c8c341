<script setup lang="ts">
import { computed } from 'vue'
import { fullText } from '@shared/goals/text'
import { monthsBeforeFull, turningGoals } from '@shared/goals/turn'
import { useCampaign } from '@renderer/stores/campaign'

/** `count` is how many months are to be closed. */
const { count } = defineProps<{ count: number }>()
const campaign = useCampaign()

const text = computed(() => {
  const { state, words } = campaign
  const { months, goal } = monthsBeforeFull(state, count)
  if (!goal) return turningGoals(state).length > 0 && 'The factions move as each month ends.'
  const stop = months > 0 ? `stops after ${words.month(state.campaign.month + months - 1)}` : 'waits for it'
  return goal.filled === state.goals.get(goal.id)?.filled
    ? `${fullText(goal)} Time ${stop}.`
    : `The clock of “${goal.name}” will fill, so time ${stop}.`
})
</script>

<template>
  <p v-if="text" class="callout" aria-live="polite">{{ text }}</p>
</template>
