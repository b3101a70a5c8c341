<script setup lang="ts" generic="Item extends { key: string; side: Side }">
import { computed } from 'vue'
import { type Side, SIDES } from '@shared/core/sides'
import SideBadge from '@renderer/ui/SideBadge.vue'

const { items } = defineProps<{ items: readonly Item[] }>()
const sides = computed(() => SIDES.filter((side) => items.some((item) => item.side === side)))
</script>

<template>
  <div class="columns" style="--min: 22rem">
    <div v-for="side in sides" :key="side" :class="['stack', `side-${side}`]">
      <p><SideBadge :side /></p>
      <article v-for="item in items.filter((each) => each.side === side)" :key="item.key" class="card stack">
        <slot :item />
      </article>
    </div>
  </div>
</template>

<style scoped>
article {
  border-left: 4px solid var(--side);
}
</style>
