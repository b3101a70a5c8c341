<script setup lang="ts" generic="Item">
import { useTemplateRef } from 'vue'
import { numberText } from '@shared/core/text/format'
import { useVisibleRows } from '@renderer/ui/visibleRows'

const { items, rowHeight } = defineProps<{ title: string; items: readonly Item[]; rowHeight: number }>()
defineSlots<{ default(row: { item: Item }): unknown; empty?(): unknown }>()

const scroller = useTemplateRef<HTMLElement>('scroller')
const { drawn } = useVisibleRows(scroller, () => items, rowHeight, 480)
</script>

<template>
  <section class="card panel" :aria-label="title">
    <div class="head row">
      <h2>{{ title }}</h2>
      <span v-if="items.length > 0" class="badge">{{ numberText(items.length) }}</span>
    </div>
    <div ref="scroller" class="scroller">
      <slot v-if="items.length === 0" name="empty" />
      <ul v-else class="plain" :style="{ height: `${items.length * rowHeight}px` }">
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
  </section>
</template>

<style scoped>
.panel {
  display: flex;
  flex-direction: column;
  padding: 0;
  overflow: clip;
}

.head {
  padding: 10px 14px;
  border-bottom: 1px solid var(--line);
}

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
  border-bottom: 1px solid var(--line);
}
</style>
