<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES } from '@shared/crews/kinds'
import type { Id } from '@shared/core/fields'
import { compareText } from '@shared/core/lists'
import type { RollPlan } from '@shared/encounter/rollPlan'
import type { RollSetup } from '@shared/encounter/rollSetup'
import { groupAlike } from '@shared/crews/roster'
import { expertsAmong, skillOf, specialistBase } from '@shared/encounter/specialist'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { plan, setup, memberId } = defineProps<{ plan: RollPlan; setup: RollSetup; memberId?: Id }>()
const emit = defineEmits<{ change: [fields: Partial<RollSetup>] }>()

const BASES = ATTRIBUTES.map((value) => ({ value, label: SCORE_LABELS[value] }))
const role = computed(() =>
  setup.kind === 'specialist' ? 'Led by' : setup.kind === 'psionic' ? 'Psion' : 'Member',
)
const able = computed(() => (plan.mode === 'alone' && !memberId ? plan.eligible : plan.participants))
const skill = computed(() => skillOf(plan.leader, setup)?.name ?? null)
const leaders = computed(() =>
  namedOptions(
    groupAlike(able.value.filter((person) => !skill.value || skillOf(person, setup))).map(
      ({ person }) => person,
    ),
  ),
)
const skills = computed(() =>
  withNone(
    'None: the attribute',
    expertsAmong(plan.condition, able.value)
      .sort((a, b) => compareText(a.skill, b.skill))
      .map(({ skill }) => ({ value: skill, label: skill })),
  ),
)
</script>

<template>
  <template v-if="plan.leader">
    <div v-if="setup.kind === 'specialist'" class="row nowrap">
      <UiSelect
        class="grow"
        :model-value="skill"
        label="Skill"
        :options="skills"
        @update:model-value="
          emit('change', { skill: $event ?? undefined, leaderId: undefined, attribute: undefined })
        "
      />
      <UiSelect
        :model-value="specialistBase(plan.leader, setup)"
        label="Based on"
        :options="BASES"
        @update:model-value="emit('change', { attribute: $event ?? undefined })"
      />
    </div>
    <UiSelect
      v-if="!memberId"
      :model-value="plan.leader.id"
      :label="role"
      :options="leaders"
      @update:model-value="emit('change', { leaderId: $event })"
    />
  </template>
</template>
