<script setup lang="ts">
import type { Component } from 'vue'

const {
  kind = 'plain',
  why,
  submit,
  label,
  repeats,
} = defineProps<{
  kind?: 'plain' | 'primary' | 'quiet' | 'danger'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** Disables the button, and says why. */
  why?: string | false | null
  submit?: boolean
  /** Each of several quick clicks counts, as on a stepper. */
  repeats?: boolean
}>()
const emit = defineEmits<{ click: [event: MouseEvent] }>()

function press(event: MouseEvent): void {
  // The second half of a double click would act again, or on whatever has taken this button's place.
  if (why || (event.detail > 1 && !repeats)) event.preventDefault()
  else emit('click', event)
}
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    :class="['button', `is-${kind}`, { square: label }]"
    :aria-label="label"
    :aria-disabled="why ? true : undefined"
    :data-tip="why || label"
    @click="press"
  >
    <component :is="icon" v-if="icon" />
    <slot />
  </button>
</template>

<style scoped>
.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  max-width: 100%;
  height: var(--control);
  padding: 0 11px;
  border: 1px solid color-mix(in srgb, var(--line-strong) 55%, transparent);
  border-radius: var(--radius);
  background: var(--surface);
  color: var(--text);
  font-weight: 600;
  vertical-align: middle;
  white-space: nowrap;

  &:hover,
  &[aria-pressed='true'] {
    background: var(--hover);
  }

  &:focus-visible {
    outline-offset: 1px;
  }
}

/* A table's cell would cut off a ring outside the button. */
td .button:focus-visible {
  outline-offset: -1px;
}

.square {
  width: var(--control);
  padding: 0;
}

.is-primary {
  border-color: transparent;
  background: var(--accent);
  color: var(--on-accent);

  &:hover {
    background: color-mix(in srgb, var(--accent) 86%, var(--text));
  }
}

.is-quiet {
  border-color: transparent;
  background: transparent;
  color: var(--muted);

  &:hover {
    color: var(--text);
  }
}

.is-danger {
  color: var(--bad);
}

.button[aria-disabled] {
  opacity: 0.5;
  cursor: not-allowed;
}
</style>
