<script setup lang="ts" generic="Value extends GameDate | null">
import { computed } from 'vue'
import { fitted } from '@shared/time/dates'
import { parseDate } from '@shared/time/parse'
import type { GameDate } from '@shared/time/schema'
import { dateText, distanceText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import type { Codec } from '@renderer/ui/codec'
import UiField from '@renderer/ui/UiField.vue'

const props = defineProps<{
  modelValue: Value
  label: string
  /** Saves on Enter or on leaving the field. Without it, use `v-model`. */
  save?: (date: Value) => unknown
  /** An empty field gives null. */
  optional?: boolean
  bare?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [date: Value] }>()

const store = useCampaign()
const campaign = computed(() => store.state.campaign)

// UiField compares values by identity, so it holds the date as JSON.
const dateIn = (json: string): Value => JSON.parse(json) as Value
const codec = computed((): Codec<string> => {
  const { calendar, today } = campaign.value
  return {
    format(json) {
      const date = dateIn(json)
      return date ? dateText(calendar, fitted(calendar, date)) : ''
    },
    parse: (text) => JSON.stringify(props.optional && !text.trim() ? null : parseDate(calendar, today, text)),
  }
})

const hint = computed(() => {
  const { calendar, today } = campaign.value
  return props.modelValue && !props.bare ? distanceText(calendar, today, props.modelValue) : undefined
})
</script>

<template>
  <UiField
    :model-value="JSON.stringify(modelValue)"
    :label
    :codec
    :bare
    :hint
    :save="save && ((json: string) => save?.(dateIn(json)))"
    placeholder="A date, 19 or +5"
    @update:model-value="emit('update:modelValue', dateIn($event))"
  />
</template>
