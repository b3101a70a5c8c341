<script setup lang="ts">
import { BatteryLow, Brain, Crosshair, HeartPulse } from '@lucide/vue'
import { tireCrew } from '@shared/commands/encounter/injury'
import { recoverCrew } from '@shared/commands/encounter/recovery'
import type { CrewCondition } from '@shared/rules/condition'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'

const { condition } = defineProps<{
  condition: CrewCondition
  /** Words only, to fit a narrow card. */ compact?: boolean
}>()
const campaign = useCampaign()

function tire(): Promise<void> {
  return openDialog(import('./AmountDialog.vue'), {
    title: `Fatigue for ${condition.crew.name}`,
    label: 'FP spent',
    hint: 'At 0 FP the crew can take no collective action.',
    actionLabel: 'Spend FP',
    start: 1,
    save: (points: number) => campaign.dispatch(tireCrew, { crewId: condition.crew.id, points }),
  })
}
</script>

<template>
  <div class="row tight">
    <UiButton
      :icon="compact ? undefined : Crosshair"
      :why="condition.roster.length === 0 && 'The crew has nobody to hit.'"
      @click="openDialog(import('./HitDialog.vue'), { condition })"
      >Hit</UiButton
    >
    <UiButton
      :icon="compact ? undefined : Brain"
      @click="openDialog(import('./StressDialog.vue'), { condition })"
      >Stress</UiButton
    >
    <UiButton :icon="compact ? undefined : BatteryLow" @click="tire">Fatigue</UiButton>
    <UiButton
      :icon="compact ? undefined : HeartPulse"
      @click="openDialog(import('./RecoverDialog.vue'), { condition })"
      >Recover</UiButton
    >
    <UiButton
      v-if="condition.crew.status !== 'active'"
      @click="campaign.act(recoverCrew, { crewId: condition.crew.id, reform: true })"
      >Re-form</UiButton
    >
    <slot />
  </div>
</template>
