<script setup lang="ts">
import { computed } from 'vue'
import { keepCohesion } from '@shared/encounter/commands/actions'
import type { Encounter } from '@shared/encounter/schema'
import { cohesionOf, isOperating } from '@shared/encounter/actions'
import type { CrewCondition } from '@shared/crews/condition'
import { numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

const { encounter, condition } = defineProps<{ encounter: Encounter; condition: CrewCondition }>()
const campaign = useCampaign()

const cohesion = computed(() => cohesionOf(encounter, condition))
const verdict = computed(() => {
  if (cohesion.value.status === 'held') return { tone: 'good', text: 'Operating as a crew' }
  return isOperating(campaign.state, condition)
    ? { tone: 'muted', text: 'No majority yet' }
    : { tone: 'warn', text: 'Not operating as a crew' }
})
</script>

<template>
  <div class="row cohesion">
    <p class="grow small">
      <b :class="verdict.tone">{{ verdict.text }}</b>
      <span class="count muted"
        >{{ numberText(cohesion.giving) }} gave an action, {{ numberText(cohesion.needed) }} needed</span
      >
    </p>
    <UiButton
      v-if="cohesion.status === 'open'"
      @click="campaign.act(keepCohesion, { crewId: condition.crew.id })"
      >Keep cohesion</UiButton
    >
  </div>
</template>

<style scoped>
.count {
  display: block;
}

p {
  line-height: 1.25;
}
</style>
