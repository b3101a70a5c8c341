<script setup lang="ts">
import { computed } from 'vue'
import { chanceText, numberText } from '@shared/core/text/format'
import { woundFrom } from '@shared/encounter/attacks/defense'
import { damageOdds } from '@shared/encounter/attacks/odds'
import type { AttackPlan } from '@shared/encounter/attacks/plan'
import { blowText } from '@shared/encounter/text/attacks'
import { useCampaign } from '@renderer/stores/campaign'

const { blow, armor } = defineProps<{ blow: AttackPlan['damage']; armor: number }>()
const campaign = useCampaign()

const outlook = computed(() => {
  const { rules } = campaign.state.campaign
  const { chance, least, most, average } = damageOdds(rules, blow, armor)
  const { dr, drTimes } = woundFrom(rules, blow, 0, armor)
  const divided = dr === armor ? '' : ` ÷ ${numberText(blow.divisor)} = ${numberText(dr)}`
  const against = `DR ${numberText(armor)}${divided}${drTimes > 1 && dr > 0 ? `, before the ×${drTimes}` : ''}`
  if (most === 0) return `It cannot get past ${against}.`
  const range = `${numberText(least)} to ${numberText(most)}, about ${numberText(Math.round(average))}`
  if (armor === 0) return `With no DR in its way, it deals ${range}.`
  return `${chanceText(chance)} to get past ${against}. It deals ${range}.`
})
</script>

<template>
  <div role="group" aria-label="Damage odds">
    <p>
      <span class="eyebrow label">Damage</span><b class="figure">{{ blowText(blow) }}</b>
    </p>
    <p class="small muted">{{ outlook }}</p>
  </div>
</template>

<style scoped>
.label {
  margin-right: 6px;
}
</style>
