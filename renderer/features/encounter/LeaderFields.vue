<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES } from '@shared/model/kinds'
import type { RollPlan } from '@shared/rules/rollPlan'
import type { RollSetup } from '@shared/rules/rollSetup'
import { specialistBase } from '@shared/rules/rollTarget'
import { groupAlike } from '@shared/rules/roster'
import { numberText } from '@shared/text/format'
import { SCORE_LABELS } from '@shared/text/labels'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { plan, setup } = defineProps<{ plan: RollPlan; setup: RollSetup }>()
const emit = defineEmits<{ change: [fields: Partial<RollSetup>] }>()

const BASES = ATTRIBUTES.map((value) => ({ value, label: SCORE_LABELS[value] }))
const role = computed(() =>
  setup.kind === 'specialist' ? 'Led by' : setup.kind === 'psionic' ? 'Psion' : 'Member',
)
const leaders = computed(() =>
  namedOptions(
    groupAlike(plan.mode === 'alone' ? plan.eligible : plan.participants).map(({ person }) => person),
  ),
)
const skills = computed(() =>
  withNone(
    'No skill: the attribute',
    (plan.leader?.skills ?? []).map(({ name, level }) => ({
      value: name,
      label: `${name} ${numberText(level)}`,
    })),
  ),
)
const skill = computed(() => plan.leader?.skills.find(({ name }) => name === setup.skill)?.name ?? null)
</script>

<template>
  <template v-if="plan.leader">
    <UiSelect
      :model-value="plan.leader.id"
      :label="role"
      :options="leaders"
      @update:model-value="emit('change', { leaderId: $event, skill: undefined })"
    />
    <div v-if="setup.kind === 'specialist'" class="row nowrap">
      <UiSelect
        class="grow"
        :model-value="skill"
        label="Skill"
        :options="skills"
        @update:model-value="
          emit('change', { leaderId: plan.leader.id, skill: $event ?? undefined, attribute: undefined })
        "
      />
      <UiSelect
        :model-value="specialistBase(plan.leader, setup)"
        label="Based on"
        :options="BASES"
        @update:model-value="emit('change', { leaderId: plan.leader.id, attribute: $event })"
      />
    </div>
  </template>
</template>
