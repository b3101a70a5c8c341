<script setup lang="ts">
import { BatteryLow, Brain, Crosshair, HeartPulse } from '@lucide/vue'
import type { Component } from 'vue'
import { tireCrew } from '@shared/encounter/commands/injury'
import { recoverCrew } from '@shared/encounter/commands/recovery'
import type { CrewCondition } from '@shared/crews/condition'
import { barToReforming } from '@shared/encounter/recovery'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { focusOwed } from './focusOwed'
import HitDialog from './HitDialog.vue'
import RecoverDialog from './RecoverDialog.vue'
import StressDialog from './StressDialog.vue'

const { condition } = defineProps<{
  condition: CrewCondition
  /** Words only, to fit a narrow card. */
  compact?: boolean
}>()
const campaign = useCampaign()

async function harm(dialog: Component): Promise<void> {
  await openDialog(dialog, { condition })
  await focusOwed(condition.crew.id)
}

function tire(): Promise<void> {
  return askNumber({
    title: `Fatigue for ${condition.crew.name}`,
    label: 'FP spent',
    hint: 'At 0 FP the crew can take no collective action.',
    actionLabel: 'Spend FP',
    codec: integer,
    initial: 1,
    save: (points: number) => campaign.dispatch(tireCrew, { crewId: condition.crew.id, points }),
  })
}
</script>

<template>
  <div class="row tight">
    <UiButton
      :icon="compact ? undefined : Crosshair"
      :why="condition.roster.length === 0 && 'The crew has nobody to hit.'"
      @click="harm(HitDialog)"
      >Hit</UiButton
    >
    <UiButton :icon="compact ? undefined : Brain" @click="harm(StressDialog)">Stress</UiButton>
    <UiButton :icon="compact ? undefined : BatteryLow" @click="tire">Fatigue</UiButton>
    <UiButton :icon="compact ? undefined : HeartPulse" @click="openDialog(RecoverDialog, { condition })"
      >Recover</UiButton
    >
    <UiButton
      v-if="condition.crew.status !== 'active'"
      :why="barToReforming(condition)"
      @click="campaign.act(recoverCrew, { crewId: condition.crew.id, reform: true })"
      >Re-form</UiButton
    >
    <slot />
  </div>
</template>
