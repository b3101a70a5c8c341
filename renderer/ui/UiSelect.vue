<script setup lang="ts" generic="Value">
import { computed, shallowRef, useId } from 'vue'
import type { Option } from './options'
import { reportError } from './toasts'

const props = defineProps<{
  modelValue: Value
  label: string
  options: readonly Option<Value>[]
  /** Saves a choice. Without it, use `v-model`. */
  save?: (value: Value) => unknown
  bare?: boolean
  hideLabel?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

const id = useId()
const chosen = computed(() => props.options.findIndex((option) => option.value === props.modelValue))
// A table of selects with hundreds of options each would be slow to draw, so a long list waits to be used.
const touched = shallowRef(false)
const drawn = computed(() => {
  const all = props.options.map((option, index) => ({ ...option, index }))
  return touched.value || !props.bare || all.length <= 12
    ? all
    : all.filter(({ index }) => index === chosen.value)
})

async function choose(event: Event): Promise<void> {
  const select = event.target as HTMLSelectElement
  const option = props.options[Number(select.value)]
  if (!option) return
  if (!props.save) return emit('update:modelValue', option.value)
  try {
    await props.save(option.value)
  } catch (error) {
    reportError(error)
    select.value = String(chosen.value)
  }
}
</script>

<template>
  <div class="labeled">
    <label v-if="!bare && !hideLabel" :for="id">{{ label }}</label>
    <select
      :id
      :class="['control', { bare }]"
      :value="chosen"
      :aria-label="bare || hideLabel ? label : undefined"
      @change="choose"
      @focus="touched = true"
      @pointerenter="touched = true"
    >
      <option v-for="option in drawn" :key="option.index" :value="option.index">{{ option.label }}</option>
    </select>
  </div>
</template>

<style scoped>
select.control {
  padding: 0 24px 0 8px;
  appearance: none;
  cursor: pointer;

  &:not(.bare, :disabled),
  &:is(:hover, :focus):not(:disabled) {
    background-image:
      linear-gradient(45deg, transparent 50%, var(--muted) 50%),
      linear-gradient(135deg, var(--muted) 50%, transparent 50%);
    background-position:
      right 13px center,
      right 9px center;
    background-size: 4px 4px;
    background-repeat: no-repeat;
  }
}
</style>
