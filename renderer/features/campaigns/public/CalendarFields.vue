<script setup lang="ts">
import { computed } from 'vue'
import type { Calendar } from '@shared/time/schema'
import { plainInteger } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { calendar, save } = defineProps<{
  calendar: Calendar
  save: (calendar: Calendar) => unknown
  saveNames: (monthNames: string[]) => unknown
}>()

const names: Codec<string[]> = {
  format: (list) => list.join(', '),
  parse: (text) =>
    text
      .split(/[,;\n]/)
      .map((name) => name.trim())
      .filter(Boolean),
}
const months = computed(() => calendar.monthNames.map((label, value) => ({ label, value })))

/** Every date is named anew, so no past is left for an added month to stay out of. */
function startIn(startMonth: number): unknown {
  const { added, ...rest } = calendar
  return save({ ...rest, startMonth })
}
</script>

<template>
  <UiField
    :model-value="calendar.monthNames"
    label="Month names"
    hint="In order, with commas between. A year can have any number of months."
    :codec="names"
    :save="saveNames"
    multiline
  />
  <div class="columns" style="--min: 8rem">
    <UiSelect :model-value="calendar.startMonth" label="First month" :options="months" :save="startIn" />
    <UiField
      :model-value="calendar.startYear"
      label="First year"
      :codec="plainInteger"
      :save="(startYear) => save({ ...calendar, startYear })"
    />
  </div>
</template>
