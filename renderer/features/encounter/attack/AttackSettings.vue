<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import { headsOf } from '@shared/crews/roster'
import type { AttackPlan, AttackSetup } from '@shared/encounter/attacks/plan'
import { techniquesFor } from '@shared/experience/techniques'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { ACTION_COSTS } from '../public/amounts'
import ModifierField from '../ModifierField.vue'
import ParticipantTable from '../ParticipantTable.vue'
import TechniqueChecks from '../TechniqueChecks.vue'

const { plan } = defineProps<{ plan: AttackPlan; setup: AttackSetup }>()
const emit = defineEmits<{ change: [fields: AttackSetup] }>()

const NONE: readonly number[] = []
const offered = computed(() => [
  ...techniquesFor(plan.condition, 'dx'),
  ...techniquesFor(plan.condition, 'swing'),
])
const who = computed(() => {
  const [heads, willing] = [headsOf(plan.participants), headsOf(plan.willing)]
  const unarmed = willing > heads ? `, and ${countText(willing - heads, 'has', 'have')} no ranged weapon` : ''
  return `${countText(heads, 'head takes', 'heads take')} part${unarmed}`
})
</script>

<template>
  <div class="row nowrap">
    <ModifierField
      class="half"
      :model-value="setup.modifiers ?? NONE"
      label="Modifiers to hit"
      @update:model-value="emit('change', { modifiers: $event })"
    />
    <UiSelect
      v-if="plan.condition.crew.muster"
      class="half"
      :model-value="plan.actions"
      label="Each spends"
      :options="ACTION_COSTS"
      @update:model-value="emit('change', { actions: $event })"
    />
  </div>
  <template v-if="!setup.memberId">
    <TechniqueChecks :offered :chosen="plan.techniques" @choose="emit('change', { techniqueIds: $event })" />
    <details>
      <summary>{{ who }}</summary>
      <ParticipantTable
        :plan="{ ...plan, participants: plan.willing }"
        attribute="dx"
        @pick="emit('change', { taking: $event })"
      />
    </details>
  </template>
</template>

<style scoped>
.half {
  flex: 1 1 0;
}

summary {
  padding: 3px 0;
  cursor: pointer;
}
</style>
