<script setup lang="ts">
// Three paths and one text, since an element for each box makes a long PDF slow.
import { computed } from 'vue'
import type { Track } from '@shared/core/text/sheet'
import { tabbed } from './tabbed'

const { boxes } = defineProps<{ boxes: Track['boxes'] }>()

const MOST_ACROSS = 34
// In pixels.
const [SIDE, LINE, TYPE] = [16, 19, 7.5]

const drawing = computed(() => {
  const lines = Math.ceil(boxes.length / MOST_ACROSS)
  // Lines of equal length, so that no box stands alone on the last.
  const across = Math.ceil(boxes.length / lines)
  const placed = boxes.map((box, index) => ({
    ...box,
    start: `M${(index % across) * SIDE} ${Math.floor(index / across) * LINE + 1.5}`,
  }))
  const squares = (some: typeof placed): string =>
    some.map(({ start }) => `${start}h${SIDE}v${SIDE}h-${SIDE}z`).join('')
  const labels = boxes.map(({ label }) => label)
  const lost = placed.filter((box) => box.lost)
  return {
    height: lines * LINE,
    lost: squares(lost),
    all: squares(placed) + lost.map(({ start }) => `${start}m0 ${SIDE}l${SIDE}-${SIDE}`).join(''),
    marked: squares(placed.filter((box) => box.marked)),
    text: Array.from({ length: lines }, (_, line) =>
      tabbed(labels.slice(line * across, (line + 1) * across), SIDE / TYPE),
    ).join('\n'),
  }
})
const style = { fontSize: `${TYPE}px`, lineHeight: `${LINE}px`, tabSize: `${SIDE}px` }
</script>

<template>
  <div class="boxes" aria-hidden="true">
    <svg :width="MOST_ACROSS * SIDE" :height="drawing.height">
      <path v-if="drawing.lost" :d="drawing.lost" fill="#e4e4e4" />
      <path :d="drawing.all" fill="none" stroke="#8a8a8a" stroke-width="0.8" />
      <path :d="drawing.marked" fill="none" stroke="#000" stroke-width="1.8" />
    </svg>
    <p
      :style="{ ...style, height: `${drawing.height}px`, marginTop: `-${drawing.height}px` }"
      v-text="drawing.text"
    />
  </div>
</template>

<style scoped>
.boxes {
  margin-bottom: 0.5mm;
}

svg {
  display: block;
  overflow: visible;
}

p {
  color: var(--faint-ink);
  white-space: pre;
}
</style>
