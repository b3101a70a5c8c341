<script setup lang="ts" generic="Item extends { key: string }">
import { shallowRef } from 'vue'

defineProps<{ items: readonly Item[] }>()
const BATCH = 24
const shown = shallowRef(BATCH)
</script>

<template>
  <div class="cards">
    <article v-for="item in items.slice(0, shown)" :key="item.key" class="card stack"><slot :item /></article>
  </div>
  <button v-if="items.length > shown" type="button" class="card accent" @click="shown += BATCH * 4">
    Show more
  </button>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  gap: var(--gap);
}
</style>
