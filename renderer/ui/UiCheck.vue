<script setup lang="ts">
import { reportError } from './toasts'

const props = defineProps<{
  modelValue: boolean
  label: string
  /** Saves a change. Without it, use `v-model`. */
  save?: (value: boolean) => unknown
  hideLabel?: boolean
  /** Keeps to one line, as in a table. */
  truncate?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [value: boolean] }>()

async function toggle(event: Event): Promise<void> {
  const box = event.target as HTMLInputElement
  if (!props.save) return emit('update:modelValue', box.checked)
  try {
    await props.save(box.checked)
  } catch (error) {
    reportError(error)
    box.checked = props.modelValue
  }
}
</script>

<template>
  <label class="check">
    <input type="checkbox" :checked="modelValue" :data-saves="save && ''" @change="toggle" />
    <slot />
    <span :class="{ 'sr-only': hideLabel, truncate }">{{ label }}</span>
  </label>
</template>

<style scoped>
.check {
  position: relative;
  display: inline-flex;
  align-items: center;
  gap: 7px;
  min-width: 24px;
  max-width: 100%;
  min-height: 24px;
  vertical-align: middle;
  overflow-wrap: anywhere;
  cursor: pointer;
}
</style>
