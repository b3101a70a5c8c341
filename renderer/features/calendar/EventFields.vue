<script setup lang="ts">
import type { RepeatUnit } from '@shared/time/kinds'
import type { EventFields } from '@shared/time/occurrences'
import { integer } from '@renderer/stores/codecs'
import { binder } from '@renderer/ui/binder'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import DateField from './public/DateField.vue'

type Repeat = NonNullable<EventFields['repeat']>

/** With `save`, each field saves in place. Without it, they report to a form through `edit`. */
const { event, save } = defineProps<{
  event: EventFields
  save?: (fields: Partial<EventFields>) => unknown
}>()
const emit = defineEmits<{ edit: [fields: Partial<EventFields>] }>()

const UNITS = withNone(
  'Never',
  optionsFrom<RepeatUnit>({ day: 'By the day', month: 'By the month', year: 'By the year' }),
)
const APART = { day: 'Days apart', month: 'Months apart', year: 'Years apart' }

const change = (fields: Partial<EventFields>): unknown => (save ? save(fields) : emit('edit', fields))
const bind = binder(() => event, save, change)
const changeRepeat = (fields: Partial<Repeat>): unknown =>
  change({ repeat: { ...(event.repeat as Repeat), ...fields } })
const bindRepeat = binder(() => event.repeat as Repeat, save && changeRepeat, changeRepeat)

const setUnit = (unit: RepeatUnit | null): unknown =>
  change({ repeat: unit && { every: unit === 'day' ? 7 : 1, unit, until: event.repeat?.until ?? null } })
</script>

<template>
  <UiField v-bind="bind('name')" label="Name" />
  <div class="columns" style="--min: 11rem">
    <DateField v-bind="bind('date')" :label="event.repeat ? 'First on' : 'Date'" />
    <UiSelect :model-value="event.repeat?.unit ?? null" label="Repeats" :options="UNITS" :save="setUnit" />
    <template v-if="event.repeat">
      <UiField v-bind="bindRepeat('every')" :label="APART[event.repeat.unit]" :codec="integer" />
      <DateField v-bind="bindRepeat('until')" label="Repeats until" optional />
    </template>
  </div>
  <UiCheck v-bind="bind('pauses')" label="Stop passing time on its day" />
  <GmNotes v-bind="bind('notes')" />
  <VisibilityFields :record="event" :save @edit="emit('edit', $event)" />
</template>
