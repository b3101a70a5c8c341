<script setup lang="ts" generic="Value">
import { computed, onBeforeUnmount, shallowRef, useId, useTemplateRef } from 'vue'
import type { Option } from './options'
import { reportError } from './toasts'
import { type Typing, unsaved } from './typing'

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
  return touched.value || all.length <= (props.bare ? 12 : 100)
    ? all
    : all.filter(({ index }) => index === chosen.value)
})

const select = useTemplateRef<HTMLSelectElement>('select')
/** The option that the keyboard has moved to. Like typed text, it is saved by Enter or by leaving the field. */
const passing = shallowRef<Option<Value> | null>(null)
const shown = computed(() =>
  props.options.findIndex(({ value }) => value === (passing.value ? passing.value.value : props.modelValue)),
)
const typing: Typing = { element: () => select.value, commit, discard }
let isKeyDown = false

function discard(): void {
  passing.value = null
  unsaved.delete(typing)
}

async function saveChoice({ value }: Option<Value>): Promise<boolean> {
  try {
    if (value !== props.modelValue) await props.save?.(value)
    return true
  } catch (error) {
    reportError(error)
    if (select.value) select.value.value = String(chosen.value)
    return false
  } finally {
    discard()
  }
}

let saving: Promise<boolean> | null = null

async function commit(): Promise<boolean> {
  // Enter and the blur that follows it are one save.
  return passing.value ? (saving ??= saveChoice(passing.value).finally(() => (saving = null))) : true
}

function onChange(): void {
  const option = props.options[Number(select.value?.value)]
  if (!option) return
  if (!props.save) return emit('update:modelValue', option.value)
  if (!isKeyDown) return void saveChoice(option)
  passing.value = option
  unsaved.add(typing)
}

function onKey(event: KeyboardEvent): void {
  // A closed list changes during the key's own event. A choice from the open list comes later.
  isKeyDown = event.key !== 'Enter'
  setTimeout(() => (isKeyDown = false))
  const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === 'z'
  if (!passing.value || !(isUndo || ['Enter', 'Escape'].includes(event.key))) return
  event.preventDefault()
  // The shortcuts must hear that Undo began here, in case the key is held.
  if (!isUndo) event.stopPropagation()
  if (event.key === 'Enter') void commit()
  else discard()
}

onBeforeUnmount(commit)
</script>

<template>
  <div :class="['labeled', passing && 'has-note']">
    <label v-if="!bare && !hideLabel" :for="id">{{ label }}</label>
    <select
      :id
      ref="select"
      :class="['control', { bare }]"
      :value="shown"
      :aria-label="bare || hideLabel ? label : undefined"
      :data-saves="save && ''"
      @change="onChange"
      @keydown="onKey"
      @keypress="onKey"
      @blur="commit"
      @focus="touched = true"
      @pointerenter="touched = true"
    >
      <option v-for="option in drawn" :key="option.index" :value="option.index">{{ option.label }}</option>
    </select>
    <p v-if="passing" class="afloat accent" role="status">Enter chooses this. Esc goes back.</p>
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
