<script setup lang="ts">
import { computed } from 'vue'
import type { JobEdit } from '@shared/jobs/commands/jobs'
import { byName } from '@shared/core/lists'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, money } from '@renderer/stores/codecs'
import { namedOptions, withNone } from '@renderer/ui/options'
import GmNotes from '@renderer/ui/GmNotes.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'

type Fields = Required<JobEdit>
interface Binding<Value> {
  modelValue: Value
  save?: (value: Value) => unknown
  'onUpdate:modelValue': (value: Value) => void
}

/** With `save`, each field saves in place. Without it, they report to a form through `edit`. */
const { job, save } = defineProps<{ job: Fields; save?: (fields: JobEdit) => unknown; settled?: boolean }>()
const emit = defineEmits<{ edit: [fields: JobEdit] }>()
const campaign = useCampaign()

const bind = <Key extends keyof Fields>(key: Key): Binding<Fields[Key]> => ({
  modelValue: job[key],
  save: save && ((value) => save({ [key]: value })),
  'onUpdate:modelValue': (value) => emit('edit', { [key]: value }),
})

const crews = computed(() =>
  byName(campaign.state.crews.values()).filter(({ id, archived }) => !archived || id === job.crewId),
)
</script>

<template>
  <UiField v-bind="bind('name')" label="Name" />
  <template v-if="!settled">
    <UiSelect v-bind="bind('crewId')" label="Crew" :options="withNone('No crew yet', namedOptions(crews))" />
    <div class="columns" style="--min: 12rem">
      <UiSelect v-bind="bind('clientId')" label="Client" :options="factionOptions(job.clientId)" />
      <UiSelect v-bind="bind('targetId')" label="Target" :options="factionOptions(job.targetId)" />
    </div>
    <div class="columns" style="--min: 8rem">
      <UiField v-bind="bind('rewardCents')" label="Reward" :codec="money" />
      <UiField v-bind="bind('xp')" label="XP" :codec="integer" />
    </div>
  </template>
  <slot />
  <GmNotes v-bind="bind('notes')" />
  <VisibilityFields :record="job" :save @edit="emit('edit', $event)" />
</template>
