<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { hitCrew } from '@shared/encounter/commands/injury'
import { crewDr } from '@shared/arms/dr'
import type { CrewCondition } from '@shared/crews/condition'
import { impactOf } from '@shared/encounter/injury'
import { numberText } from '@shared/core/text/format'
import { LINE_TEXTS } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import { amount } from './public/amounts'

const { condition } = defineProps<{ condition: CrewCondition }>()
const campaign = useCampaign()
const { crew, hp } = condition

const damage = shallowRef(0)
const dr = shallowRef(crewDr(condition))
const gradual = shallowRef(false)
const hit = computed(() => ({ damage: damage.value, dr: dr.value, gradual: gradual.value }))
const impact = computed(() => impactOf(condition, hit.value))
</script>

<template>
  <UiDialog
    :title="`Hit ${crew.name}`"
    :action="() => campaign.dispatch(hitCrew, { crewId: crew.id, ...hit })"
    action-label="Apply hit"
    :why="damage === 0 && 'Type the damage first.'"
  >
    <div class="columns fields">
      <UiField v-model="damage" label="Damage" :codec="amount" />
      <UiField v-model="dr" label="Armor (DR)" :codec="amount" />
    </div>
    <UiCheck v-model="gradual" label="Many small wounds, not one attack (fire, a volley)" />
    <div :class="['callout', { warn: impact.shared || impact.lines.length > 0 }]" role="status">
      <p v-if="impact.shared">
        {{ numberText(impact.points) }} is over a third of {{ numberText(hp.max.value) }} HP. Crew HP is
        untouched, and the members share it out.
      </p>
      <p v-else>
        HP goes from {{ numberText(hp.left) }} to <b>{{ numberText(impact.hpLeft) }}</b>.
      </p>
      <p v-for="line in impact.lines" :key="line">The crew {{ LINE_TEXTS[line] }}.</p>
    </div>
  </UiDialog>
</template>

<style scoped>
.fields {
  --min: 8rem;
}
</style>
