<script setup lang="ts" generic="Item">
import { useTemplateRef } from 'vue'
import { useVisibleRows } from '@renderer/ui/visibleRows'

/** It scrolls once it has more than `most` rows. */
const { items, rowHeight, most } = defineProps<{
  items: readonly Item[]
  rowHeight: number
  most: number
}>()
defineSlots<{ default(row: { item: Item }): unknown }>()

const scroller = useTemplateRef<HTMLElement>('scroller')
const { drawn } = useVisibleRows(scroller, () => items, rowHeight, most * rowHeight)
</script>

<template>
  <div ref="scroller" class="scroller" :style="{ maxHeight: `${most * rowHeight}px` }">
    <ul class="plain" :style="{ height: `${items.length * rowHeight}px` }">
      <li
        v-for="{ item, index, top } in drawn"
        :key="index"
        :style="{ top: `${top}px`, height: `${rowHeight}px` }"
        :aria-posinset="index + 1"
        :aria-setsize="items.length"
      >
        <slot :item />
      </li>
    </ul>
  </div>
</template>

<style scoped>
.scroller {
  overflow: auto;
}

ul {
  position: relative;
}

li {
  position: absolute;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;

  + li {
    border-top: 1px solid var(--line);
  }
}
</style>
