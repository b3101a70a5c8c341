<script setup lang="ts" generic="Item extends { id: string }">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { numberText } from '@shared/core/text/format'
import { colorOf } from '@shared/pictures/emblems'
import { PAINTS } from './emblemArt'
import UiButton from './UiButton.vue'

/** `first` is enough to fill a window, and few enough to draw at once. The rest follow as the GM scrolls. */
const { items, first = 12 } = defineProps<{
  label: string
  items: readonly Item[]
  first?: number
  /** Each card takes its record's color. */
  painted?: boolean
  /** A card's least width, in rem. */
  least?: number
}>()

const shown = shallowRef(first)
const drawn = computed(() => items.slice(0, shown.value))
const showMore = (): unknown => (shown.value += first * 2)
useIntersectionObserver(useTemplateRef('more'), (seen) => seen.at(-1)?.isIntersecting && showMore())
</script>

<template>
  <ul class="plain grid" :aria-label="label" :style="{ '--min': `${least ?? 21}rem` }">
    <li
      v-for="item in drawn"
      :key="item.id"
      :class="['card stack', { painted }]"
      :style="painted ? { '--paint': PAINTS[colorOf(item)] } : undefined"
    >
      <slot :item />
    </li>
  </ul>
  <div v-if="items.length > shown" ref="more" class="stack">
    <UiButton repeats @click="showMore">Show more of {{ numberText(items.length) }}</UiButton>
  </div>
  <p v-else-if="items.length === 0" class="muted">Nothing fits this search.</p>
</template>

<style scoped>
.grid {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(var(--min), 100%), 1fr));
  gap: var(--gap);
  margin: 0;
}
</style>
