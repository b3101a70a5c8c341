<script setup lang="ts">
import { Briefcase, Check, Handshake, MapPin, RotateCcw, Target } from '@lucide/vue'
import { computed, shallowReactive } from 'vue'
import { restartGoal } from '@shared/goals/commands/goals'
import type { Goal } from '@shared/goals/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Action } from '@renderer/ui/actions'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { newGoalDialog } from '../public/dialogs'
import HandsDialog from './HandsDialog.vue'
import { newJobFor } from './newJobFor'
import TieDialog from './TieDialog.vue'

const { goalId } = defineProps<{ goalId: string }>()
const campaign = useCampaign()
const close = useClose()
const shown = useRecordOrClose(() => campaign.state.goals.get(goalId))
const taken = shallowReactive(new Set<string>())

/** Each resolves to something if the GM went through with it. */
function stepsAfter(goal: Goal): Action[] {
  const { factionId, npcId, segments, pace, step, strength, outcome } = goal
  return [
    {
      label: 'A new goal',
      icon: Target,
      run: () => newGoalDialog({ factionId, npcId, segments, pace, step, strength }),
    },
    { label: 'A job', icon: Briefcase, run: () => newJobFor(goal, 0) },
    {
      label: 'A place changes hands',
      icon: MapPin,
      why: campaign.state.places.size === 0 && 'There are no places yet.',
      run: () => openDialog(HandsDialog, { factionId }),
    },
    {
      label: 'A tie changes',
      icon: Handshake,
      why: campaign.state.factions.size < 2 && 'A tie needs two factions.',
      run: () => openDialog(TieDialog, { factionId }),
    },
    {
      label: 'The clock starts again',
      icon: RotateCcw,
      why: !outcome && 'It is running again.',
      run: () => campaign.act(restartGoal, { goalId }),
    },
  ]
}

const steps = computed(() => (shown.value ? stepsAfter(shown.value) : []))

async function take({ label, run }: Action): Promise<void> {
  if (await run()) taken.add(label)
}
</script>

<template>
  <UiDialog title="What follows?" width="26rem">
    <p class="muted">
      Nothing follows from “{{ campaign.words.name(goalId) }}” by itself. Take any of these, or none.
    </p>
    <div class="stack tight">
      <UiButton
        v-for="step in steps"
        :key="step.label"
        class="step"
        :icon="step.icon"
        :why="step.why"
        @click="take(step)"
      >
        {{ step.label }}
        <span v-if="taken.has(step.label)" class="badge good push"><Check />Done</span>
      </UiButton>
    </div>
    <template #actions
      ><UiButton class="push" kind="primary" autofocus @click="close()">Done</UiButton></template
    >
  </UiDialog>
</template>

<style scoped>
button.step {
  justify-content: start;
  height: 38px;
}
</style>
