<script setup lang="ts" generic="Value">
import { onBeforeUnmount, shallowRef, useId, watch } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { type Codec, plainText } from './codec'
import HeldBack from './HeldBack.vue'
import { reportError } from './toasts'
import { type Typing, unsaved, unsubmitted } from './typing'

defineOptions({ inheritAttrs: false })
const props = defineProps<{
  modelValue: Value
  label: string
  /** Plain text if left out. */
  codec?: Codec<Value>
  /** Saves on Enter or on leaving the field; a rejection shows beside it. Without it, use `v-model`. */
  save?: (value: Value) => unknown
  /** No border and no visible label: for a table cell or a title. */
  bare?: boolean
  hideLabel?: boolean
  multiline?: boolean
  hint?: string
  /** For text that players read: the record that it belongs to. A mark then shows while it is held back. */
  toldWith?: string | false
}>()
const emit = defineEmits<{ 'update:modelValue': [value: Value] }>()

// A roster draws a hundred of these, so each sets up as little as it can.
const id = useId()
const input = shallowRef<HTMLInputElement | null>(null)
const typing: Typing = { element: () => input.value, commit, discard: revert }
const waiting = props.save ? unsaved : unsubmitted
const codecOf = (): Codec<Value> => props.codec ?? (plainText as Codec<unknown> as Codec<Value>)
/** Null when the field shows its value. */
const typed = shallowRef<string | null>(null)
const error = shallowRef('')
let saving: { text: string; done: Promise<boolean> } | null = null
let emitted: Value | undefined
let beforeTyping = ''

function revert(): void {
  typed.value = null
  error.value = ''
  waiting.delete(typing)
}

function emitParsed(text: string): void {
  emitted = codecOf().parse(text)
  emit('update:modelValue', emitted)
}

async function accept(text: string): Promise<boolean> {
  try {
    if (!props.save) emitParsed(text)
    else if (codecOf().parse(text) !== props.modelValue) await props.save(codecOf().parse(text))
    if (typed.value === text) revert()
    return true
  } catch (cause) {
    error.value = messageOf(cause)
    return false
  }
}

async function commit(): Promise<boolean> {
  const text = typed.value
  if (text === null) return true
  // Enter and the blur that follows it are one save.
  if (saving?.text !== text) saving = { text, done: accept(text).finally(() => (saving = null)) }
  return saving.done
}

function onInput(event: InputEvent): void {
  if (typed.value === null) beforeTyping = codecOf().format(props.modelValue)
  typed.value = (event.target as HTMLInputElement).value
  error.value = ''
  waiting.add(typing)
  try {
    if (!props.save) emitParsed(typed.value)
  } catch {
    // Half-typed text is judged when the field is left.
    return
  }
  // With all the typing taken back, the next Undo is the campaign's.
  if (event.inputType === 'historyUndo' && typed.value === beforeTyping) revert()
}

function onKey(event: KeyboardEvent): void {
  if (event.isComposing) return
  if (event.key === 'Enter' && (!props.multiline || event.ctrlKey || event.metaKey)) void commit()
  // In a form, Escape is the dialog's key.
  const canRevert = props.save ? typed.value !== null : error.value && !input.value?.form
  if (event.key === 'Escape' && canRevert) {
    event.stopPropagation()
    revert()
  }
}

function onFocus(event: FocusEvent): void {
  if (codecOf().numeric) (event.target as HTMLInputElement).select()
}

// A form that resets its value, after it is submitted, also resets the typing.
if (!props.save)
  watch(
    () => props.modelValue,
    (value) => value !== emitted && revert(),
  )
onBeforeUnmount(async () => {
  if (!waiting.delete(typing) || !props.save || (await commit())) return
  reportError(`${props.label}: “${typed.value}” was not kept. ${error.value}`)
})
</script>

<template>
  <div :class="['labeled', $attrs.class, error && 'has-note']" :style="$attrs.style as string">
    <label v-if="!bare && !hideLabel" :for="id">{{ label }}</label>
    <component
      :is="multiline ? 'textarea' : 'input'"
      v-bind="{ ...$attrs, class: undefined, style: undefined }"
      :id="bare || hideLabel ? undefined : id"
      ref="input"
      :class="['control', { bare, numeric: codec?.numeric }]"
      :value="typed ?? codecOf().format(modelValue)"
      :aria-label="bare || hideLabel ? label : undefined"
      :aria-invalid="error ? true : undefined"
      :aria-describedby="error || hint ? `${id}-about` : undefined"
      data-commits
      :data-saves="save && ''"
      :data-dirty="typed === null ? undefined : ''"
      autocomplete="off"
      @input="onInput"
      @blur="commit"
      @focus="onFocus"
      @keydown="onKey"
    />
    <HeldBack v-if="toldWith" class="held" :text="String(modelValue)" :owner-id="toldWith" compact />
    <p v-if="error" :id="`${id}-about`" :class="['small bad', { afloat: bare || hideLabel }]" role="alert">
      {{ error }}
    </p>
    <p v-else-if="hint" :id="`${id}-about`" class="small muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.labeled:has(> .held) {
  position: relative;

  > .control {
    padding-right: 26px;
  }
}

.held {
  position: absolute;
  right: 6px;
  bottom: 7px;
}

textarea.control {
  field-sizing: content;
  height: auto;
  min-height: 4.2em;
  max-height: 24em;
  padding: 5px 8px;
  resize: none;
}
</style>
