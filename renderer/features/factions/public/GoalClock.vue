<script setup lang="ts">
import { computed } from 'vue'
import { tickGoal } from '@shared/goals/commands/goals'
import type { Goal } from '@shared/goals/schema'
import { colorOf } from '@shared/pictures/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import UiClock from '@renderer/ui/UiClock.vue'

/** A click moves it, unless it is `fixed`. */
const { goal } = defineProps<{ goal: Goal; size?: number; next?: number; fixed?: boolean }>()
const campaign = useCampaign()
const faction = computed(() => campaign.state.factions.get(goal.factionId ?? ''))
const tick = (change: number): unknown => campaign.act(tickGoal, { goalId: goal.id, change })
</script>

<template>
  <UiClock
    :label="goal.name"
    :segments="goal.segments"
    :filled="goal.filled"
    :next
    :size
    :color="faction && colorOf(faction)"
    :tick="fixed || goal.outcome ? undefined : tick"
  />
</template>
