<script setup lang="ts">
import { computed } from 'vue'
import { chanceText, numberText } from '@shared/core/text/format'
import { conditionOf } from '@shared/crews/condition'
import type { Aim } from '@shared/encounter/attacks/aim'
import { armorAgainst, canDodge, dodgeAgainst } from '@shared/encounter/attacks/defense'
import { chanceToLand } from '@shared/encounter/attacks/odds'
import type { AttackPlan } from '@shared/encounter/attacks/plan'
import { useCampaign } from '@renderer/stores/campaign'
import TargetLine from '../TargetLine.vue'
import DamageLine from './DamageLine.vue'

const { plan, aim } = defineProps<{ plan: AttackPlan; aim: Aim }>()
const campaign = useCampaign()

const defense = computed(() => {
  const crew = campaign.state.crews.get(aim.targetId)
  if (!crew) return null
  const [condition, at] = [conditionOf(campaign.state, crew), { personId: aim.personId ?? null }]
  const dodge = canDodge(condition, at) ? dodgeAgainst(condition, at).target.value : null
  const chance = chanceText(chanceToLand(plan.target.value, dodge))
  return {
    armor: armorAgainst(condition, at),
    text:
      dodge === null
        ? 'The target cannot dodge.'
        : `${chance} to hit and get past Dodge ${numberText(dodge)}.`,
  }
})
</script>

<template>
  <div class="columns odds">
    <div>
      <TargetLine :target="plan.target" :fright="false" />
      <p class="small muted">{{ defense?.text }}</p>
    </div>
    <DamageLine :blow="plan.damage" :armor="defense?.armor ?? 0" />
  </div>
</template>

<style scoped>
.odds {
  --min: 16rem;
}
</style>
