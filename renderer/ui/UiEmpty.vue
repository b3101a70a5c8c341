<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; text: string; icon?: Component }>()
</script>

<template>
  <div class="empty stack">
    <span v-if="icon" class="emblem"><component :is="icon" /></span>
    <div class="stack tight">
      <p class="title">{{ title }}</p>
      <p class="muted">{{ text }}</p>
    </div>
    <div v-if="$slots.default" class="row"><slot /></div>
  </div>
</template>

<style scoped>
.empty {
  align-items: center;
  padding: 28px 20px;
  border: 1px dashed color-mix(in srgb, var(--line-strong) 60%, transparent);
  border-radius: 8px;
  background: var(--surface);
  text-align: center;
}

.emblem {
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  margin: 10px;
  border-radius: 50%;
  outline: 1px dashed var(--accent);
  outline-offset: 8px;
  background: var(--accent-soft);
  color: var(--accent);

  svg.lucide {
    width: 22px;
    height: 22px;
  }
}

.title {
  font: 600 1.1rem var(--font-display);
}

p {
  max-width: 34rem;
  text-wrap-style: balance;
}

.row {
  justify-content: center;
}
</style>
