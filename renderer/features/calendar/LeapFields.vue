<script setup lang="ts">
import { computed } from 'vue'
import type { Leap } from '@shared/time/schema'
import { integer } from '@renderer/stores/codecs'
import { type Option, optionsFrom } from '@renderer/ui/options'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { leap, months, save } = defineProps<{
  leap: Leap | null
  months: Option<number>[]
  save: (leap: Leap | null) => unknown
}>()

const RULES = optionsFrom({ none: 'None', gregorian: 'The Gregorian rule', regular: 'Every few years' })
const rule = computed(() => (!leap ? 'none' : leap.every === 'gregorian' ? 'gregorian' : 'regular'))

function choose(chosen: typeof rule.value): unknown {
  const monthOfYear = leap?.monthOfYear ?? months.length - 1
  return save(chosen === 'none' ? null : { monthOfYear, every: chosen === 'regular' ? 4 : chosen })
}
</script>

<template>
  <div class="columns" style="--min: 9rem">
    <UiSelect :model-value="rule" label="Leap years" :options="RULES" :save="choose" />
    <template v-if="leap">
      <UiSelect
        :model-value="leap.monthOfYear"
        label="The leap day ends"
        :options="months"
        :save="(monthOfYear) => leap && save({ ...leap, monthOfYear })"
      />
      <UiField
        v-if="leap.every !== 'gregorian'"
        :model-value="leap.every"
        label="Years apart"
        hint="Year 0 is a leap year."
        :codec="integer"
        :save="(every) => leap && save({ ...leap, every })"
      />
    </template>
  </div>
</template>
