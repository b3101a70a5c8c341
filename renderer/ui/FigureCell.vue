<script setup lang="ts" generic="Value">
// A table shows a hundred figures, and an input costs several times what text does. So each is text until it is reached.
import { nextTick, shallowRef } from 'vue'
import type { Codec } from './codec'
import UiField from './UiField.vue'

defineProps<{
  modelValue: Value
  label: string
  codec: Codec<Value>
  save: (value: Value) => unknown
  /** What an empty cell counts as. */
  placeholder?: string
}>()
const isField = shallowRef(false)

async function passFocus({ target }: FocusEvent): Promise<void> {
  const cell = (target as Element).parentElement
  isField.value = true
  await nextTick()
  cell?.querySelector('input')?.focus()
}
</script>

<template>
  <UiField v-if="isField" :model-value :label :codec :save :placeholder bare />
  <div
    v-else
    role="textbox"
    tabindex="0"
    :class="{ usual: modelValue === null }"
    :aria-label="label"
    @pointerenter="isField = true"
    @focus="passFocus"
  >
    {{ modelValue === null ? placeholder : codec.format(modelValue) }}
  </div>
</template>

<style scoped>
/* Its digits stand where the field's will, inside a border of 1px. A field centers a line of normal height. */
[role='textbox'] {
  height: var(--control);
  margin: 0 -8px;
  padding: 0 9px;
  overflow: clip;
  align-content: center;
  line-height: normal;
  text-overflow: ellipsis;
  cursor: text;
}

.usual {
  color: var(--muted);
}
</style>
