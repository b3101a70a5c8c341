<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { onResize } from './resizing'
import { dismissToast, toasts, toastsHeight } from './toasts'

// Screens and dialogs end above the notices, so that a notice never covers anything.
const strip = useTemplateRef<HTMLElement>('strip')
onResize(strip, () => (toastsHeight.value = strip.value?.offsetHeight ?? 0))
</script>

<template>
  <div ref="strip" class="toasts" aria-live="polite">
    <div
      v-for="each in toasts"
      :key="each.key"
      :class="['toast', { error: each.error }]"
      :role="each.error ? 'alert' : undefined"
    >
      <p class="grow">{{ each.text }}</p>
      <button v-if="each.error" type="button" aria-label="Dismiss" @click="dismissToast(each.key)">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.toasts {
  position: fixed;
  inset: auto 0 0;
  z-index: 40;
  pointer-events: none;
}

.shell ~ .toasts {
  left: var(--sidebar);
}

.toast {
  display: flex;
  align-items: center;
  gap: 10px;
  max-height: 6rem;
  padding: 5px 20px;
  overflow: hidden;
  border-top: 1px solid color-mix(in srgb, var(--accent) 35%, transparent);
  background: var(--accent-soft);
}

.error {
  max-height: none;
  border-color: var(--bad);
  background: var(--bad-soft);
  pointer-events: auto;
}

button {
  display: grid;
  place-items: center;
  width: 24px;
  height: 24px;
}

@media (height < 600px) {
  .toast:not(.error):nth-last-child(n + 3) {
    display: none;
  }
}
</style>
