<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { ROLL_KINDS } from '@shared/encounter/kinds'
import { encounterOf } from '@shared/encounter/actions'
import type { RollPlan } from '@shared/encounter/rollPlan'
import { isDamage, isOneMembers, modesOf, type RollMode, type RollSetup } from '@shared/encounter/rollSetup'
import { attributeFor } from '@shared/encounter/rollTarget'
import { specialistBase } from '@shared/encounter/specialist'
import { techniquesFor } from '@shared/experience/techniques'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { ACTION_COSTS, amount } from './public/amounts'
import LeaderFields from './LeaderFields.vue'
import ModifierField from './ModifierField.vue'
import ParticipantTable from './ParticipantTable.vue'
import TechniqueChecks from './TechniqueChecks.vue'

const { plan } = defineProps<{ plan: RollPlan; memberId?: Id }>()
const setup = defineModel<RollSetup>({ required: true })
const campaign = useCampaign()

const NONE: readonly number[] = []
const KINDS = ROLL_KINDS.map((value) => ({ value, label: ROLL_LABELS[value] }))
const MODES: Record<RollMode, string> = { act: 'As a crew', resist: 'To resist', alone: 'On own scores' }

const kind = computed(() => setup.value.kind)
const modes = computed(() => modesOf(kind.value).map((value) => ({ value, label: MODES[value] })))
const solo = computed(() => plan.mode === 'alone' && isOneMembers(kind.value))
const counted = computed(() => plan.mode !== 'resist' && encounterOf(campaign.state, plan.condition.crew.id))
const attribute = computed(() =>
  kind.value === 'specialist' && plan.leader
    ? (specialistBase(plan.leader, setup.value) ?? 'dx')
    : attributeFor(kind.value),
)

const change = (fields: Partial<RollSetup>): void => void (setup.value = { ...setup.value, ...fields })
</script>

<template>
  <div class="columns settings">
    <div class="stack">
      <div class="row nowrap">
        <UiSelect
          class="grow"
          :model-value="kind"
          label="Roll"
          :options="KINDS"
          @update:model-value="setup = { kind: $event }"
        />
        <UiSelect
          v-if="!memberId"
          class="grow"
          :model-value="plan.mode"
          label="How"
          :options="modes"
          @update:model-value="change({ mode: $event, actions: undefined })"
        />
      </div>
      <LeaderFields
        v-if="solo || kind === 'psionic' || kind === 'specialist'"
        :plan
        :setup
        :member-id
        @change="change"
      />
      <ModifierField
        :model-value="setup.modifiers ?? NONE"
        :label="isDamage(kind) ? 'Weapon modifier' : 'Modifiers'"
        @update:model-value="change({ modifiers: $event })"
      />
      <div v-if="counted || plan.mode === 'act'" class="row nowrap costs">
        <UiSelect
          v-if="counted"
          class="grow"
          :model-value="plan.actions"
          label="Each spends"
          :options="ACTION_COSTS"
          @update:model-value="change({ actions: $event })"
        />
        <UiField
          v-if="plan.mode === 'act'"
          class="grow"
          :model-value="setup.fp ?? 0"
          label="FP cost"
          :codec="amount"
          @update:model-value="change({ fp: $event })"
        />
      </div>
      <TechniqueChecks
        v-if="plan.mode !== 'alone'"
        :offered="techniquesFor(plan.condition, kind)"
        :chosen="plan.techniques"
        @choose="change({ techniqueIds: $event })"
      />
      <slot />
    </div>
    <ParticipantTable v-if="!solo && !memberId" :plan :attribute @pick="change({ taking: $event })" />
  </div>
</template>

<style scoped>
.settings {
  --min: 19rem;
  gap: 18px;
}

.costs {
  align-items: start;
  white-space: normal;
}
</style>
