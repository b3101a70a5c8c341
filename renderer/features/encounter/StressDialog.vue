<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { stressCrew } from '@shared/encounter/commands/injury'
import type { StressCause } from '@shared/encounter/kinds'
import type { CrewCondition } from '@shared/crews/condition'
import { numberText } from '@shared/core/text/format'
import { STRESS_LABELS } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { optionsFrom } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { condition } = defineProps<{ condition: CrewCondition }>()
const campaign = useCampaign()
const { crew, sp, rules } = condition

const typed = shallowRef<number>()
const cause = shallowRef<StressCause>('focus')
// The cause only suggests a number, and never replaces one that was typed.
const points = computed(() => typed.value ?? (cause.value === 'fright' ? rules.frightStress : 1))
</script>

<template>
  <UiDialog
    :title="`Stress on ${crew.name}`"
    :action="() => campaign.dispatch(stressCrew, { crewId: crew.id, points, cause })"
    action-label="Lose SP"
  >
    <UiField
      :model-value="points"
      label="SP lost"
      :codec="integer"
      :hint="`${numberText(sp.left)} of ${numberText(sp.max.value)} left. At half, members roll self-control. At 0, the crew dissolves.`"
      @update:model-value="typed = $event"
    />
    <UiSelect v-model="cause" label="Cause" :options="optionsFrom(STRESS_LABELS)" />
  </UiDialog>
</template>
