<script setup lang="ts">
import UiField from './UiField.vue'

/** A record's name as the heading of its page, edited in place. The slot takes its emblem or face. */
defineProps<{ record: { id: string; name: string }; label: string; save: (name: string) => unknown }>()
</script>

<template>
  <h1 class="sr-only">{{ record.name }}</h1>
  <div class="row nowrap title">
    <slot />
    <UiField class="name grow" :model-value="record.name" :told-with="record.id" :label bare :save />
  </div>
</template>

<style scoped>
.title {
  gap: 2px;
  margin: -3px 0 4px;
}

.name {
  --control: 34px;
  font: 600 1.65rem var(--font-display);
  letter-spacing: -0.01em;
}
</style>
