<script setup lang="ts">
import type { Component } from 'vue'

const { kind = 'plain' } = defineProps<{
  kind?: 'plain' | 'primary' | 'quiet' | 'danger'
  icon?: Component
  /** The name of a button that shows only its icon. */
  label?: string
  /** Disables the button, and says why. */
  why?: string | false | null
  submit?: boolean
  /** Each of several quick clicks counts, as on a stepper. */
  repeats?: boolean
  /** It drops what is typed, as Cancel does, so refused text does not stop it. */
  discards?: boolean
}>()
defineEmits<{ click: [event: MouseEvent] }>()
</script>

<template>
  <button
    :type="submit ? 'submit' : 'button'"
    :class="['button', `is-${kind}`, { square: label }]"
    :aria-label="label"
    :aria-disabled="why ? true : undefined"
    :data-tip="why || label"
    :data-repeats="repeats || undefined"
    :data-discards="discards || undefined"
    @click="why ? $event.preventDefault() : $emit('click', $event)"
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
