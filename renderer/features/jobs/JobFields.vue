<script setup lang="ts">
import type { JobEdit } from '@shared/jobs/commands/jobs'
import { WORK_LABELS } from '@shared/jobs/text'
import { integer, money } from '@renderer/stores/codecs'
import { binder } from '@renderer/ui/binder'
import { optionsFrom } from '@renderer/ui/options'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import DateField from '../calendar/public/DateField.vue'
import JobParties from './JobParties.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'

type Fields = Required<JobEdit>

/** With `save`, each field saves in place. Without it, they report to a form through `edit`. */
const { job, save } = defineProps<{ job: Fields; save?: (fields: JobEdit) => unknown; settled?: boolean }>()
const emit = defineEmits<{ edit: [fields: JobEdit] }>()

const bind = binder(
  () => job,
  save,
  (fields) => emit('edit', fields),
)

const change = async (fields: JobEdit): Promise<unknown> => (save ? save(fields) : emit('edit', fields))
</script>

<template>
  <UiField v-bind="bind('name')" label="Name" />
  <template v-if="!settled">
    <JobParties :job :save="change" />
    <UiSelect v-bind="bind('work')" label="Kind of work" :options="optionsFrom(WORK_LABELS)" />
    <div class="columns" style="--min: 8rem">
      <UiField v-bind="bind('rewardCents')" label="Reward" :codec="money" />
      <UiField v-bind="bind('xp')" label="XP" :codec="integer" />
    </div>
    <DateField v-bind="bind('deadline')" label="Deadline" optional />
  </template>
  <slot />
  <GmNotes v-bind="bind('notes')" />
  <VisibilityFields :record="job" :save @edit="emit('edit', $event)" />
</template>
