<script setup lang="ts">
import { X } from '@lucide/vue'
import { overlays } from './overlays'
import { dismissToast, toasts } from './toasts'
</script>

<template>
  <div :class="['toasts', { aside: overlays.length > 0 }]" aria-live="polite">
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
  right: 16px;
  bottom: 16px;
  z-index: 40;
  display: grid;
  justify-items: end;
  gap: 6px;
  max-width: min(30rem, 90vw);
  pointer-events: none;
}

/* A dialog has its buttons at the bottom right. */
.aside {
  right: auto;
  left: 16px;
  justify-items: start;
  max-width: min(30rem, 45vw);
}

.toast {
  display: flex;
  align-items: start;
  gap: 10px;
  max-height: 9rem;
  padding: 8px 12px;
  overflow: hidden;
  border-radius: var(--radius);
  background: var(--text);
  color: var(--page);
  box-shadow: var(--shadow);
}

.error {
  max-height: none;
  border: 1px solid var(--bad);
  background: var(--bad-soft);
  color: var(--text);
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
