<script setup lang="ts">
import { computed } from 'vue'
import { HIGHEST_FRIGHT_SUCCESS, oddsOf, OUTCOMES, THROWS } from '@shared/core/successRoll'
import type { Derived } from '@shared/core/terms'
import { numberText } from '@shared/core/text/format'
import { OUTCOME_LABELS, successChanceText } from '@shared/core/text/successRoll'
import { arithmeticText } from '@shared/crews/text/terms'
import { useCampaign } from '@renderer/stores/campaign'

const { target, fright } = defineProps<{ target: Derived; fright: boolean }>()
const campaign = useCampaign()

const odds = computed(() => {
  const ways = oddsOf(target.value, fright)
  return OUTCOMES.map((outcome) => `${OUTCOME_LABELS[outcome]}: ${ways[outcome]} in ${THROWS}`).join('\n')
})
</script>

<template>
  <div class="target">
    <p role="group" aria-label="Target">
      <span class="eyebrow label">Target</span><b class="figure">{{ numberText(target.value) }}</b>
    </p>
    <p role="group" aria-label="Chance" tabindex="0" :data-tip="odds">
      <span class="eyebrow label">Chance</span>
      <b class="figure">{{ successChanceText(target.value, fright) }}</b>
    </p>
    <p class="sum small muted">
      {{ arithmeticText(target, campaign.words)
      }}{{ fright && target.value > HIGHEST_FRIGHT_SUCCESS ? '; 14 or more always fails' : '' }}
    </p>
  </div>
</template>

<style scoped>
.target {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 18px;
}

.sum {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}

.label {
  margin-right: 6px;
}
</style>
