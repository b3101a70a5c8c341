<script setup lang="ts">
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import { inOrder, isFull, ownerIdOf } from '@shared/goals/goals'
import { colorOf } from '@shared/pictures/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import UiClock from '@renderer/ui/UiClock.vue'
import { ROWS } from '../rows'
import DeskRows from './DeskRows.vue'

const campaign = useCampaign()
const goals = computed(() => campaign.state.goals)
const fullest = computed(() =>
  inOrder([...goals.value.values()].filter(({ outcome }) => !outcome))
    .sort((a, b) => b.filled / b.segments - a.filled / a.segments)
    .slice(0, ROWS.clocks),
)

const rows = computed(() =>
  fullest.value.map((goal) => {
    const [ownerId, faction] = [ownerIdOf(goal), campaign.state.factions.get(goal.factionId ?? '')]
    return {
      goal,
      color: faction && colorOf(faction),
      title: goal.name,
      detail: dotted(`${goal.filled} of ${goal.segments}`, ownerId && campaign.words.name(ownerId)),
      address: `/factions/${goal.id}${isFull(goal) ? '?do=resolve' : ''}`,
    }
  }),
)
</script>

<template>
  <DeskRows :rows empty="No clock is running.">
    <template #art="{ row: { goal, color } }">
      <UiClock
        label="Clock"
        :segments="goal.segments"
        :filled="goal.filled"
        :color
        :size="32"
        aria-hidden="true"
      />
    </template>
    <template #end="{ row: { goal } }"><span v-if="isFull(goal)" class="badge warn">Full</span></template>
  </DeskRows>
</template>
