<script setup lang="ts">
import type { Trial } from '@shared/encounter/rollPlan'
import { numberText } from '@shared/core/text/format'
import { arithmeticText, damageArithmetic, damageText } from '@shared/crews/text/terms'
import { useCampaign } from '@renderer/stores/campaign'
import OwnRollList from './OwnRollList.vue'
import TargetLine from './TargetLine.vue'

defineProps<{ trial: Trial; fright: boolean }>()
const campaign = useCampaign()
</script>

<template>
  <TargetLine v-if="trial.form === 'check'" :target="trial.target" :fright />
  <OwnRollList v-else-if="trial.form === 'each'" :rolls="trial.rolls" :fright />
  <div v-else-if="trial.form === 'lift'">
    <p>
      <span class="eyebrow label">Basic Lift</span
      ><b class="figure">{{ numberText(trial.pounds.value) }} lb</b>
    </p>
    <p class="small muted">{{ arithmeticText(trial.pounds, campaign.words) }}</p>
  </div>
  <div v-else>
    <p>
      <span class="eyebrow label">Damage</span><b class="figure">{{ damageText(trial.damage) }}</b>
    </p>
    <p class="small muted">{{ damageArithmetic(trial.damage, campaign.words, trial.extra) }}</p>
  </div>
</template>

<style scoped>
.label {
  margin-right: 6px;
}
</style>
