<script setup lang="ts" generic="Item extends { id: string }">
import { shallowRef } from 'vue'
import { numberText } from '@shared/core/text/format'
import UiButton from '@renderer/ui/UiButton.vue'

/** Enough to fill a window, and few enough to draw at once. */
const FIRST = 12

defineProps<{ label: string; items: readonly Item[] }>()
const shown = shallowRef(FIRST)
</script>

<template>
  <ul class="plain grid" :aria-label="label">
    <li v-for="item in items.slice(0, shown)" :key="item.id" class="card stack"><slot :item /></li>
  </ul>
  <UiButton v-if="items.length > shown" repeats @click="shown += FIRST * 5"
    >Show more of {{ numberText(items.length) }}</UiButton
  >
  <p v-else-if="items.length === 0" class="muted">Nothing fits this search.</p>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr));
  gap: var(--gap);
  margin: 0;
}
</style>
