<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import type { Cell } from '@shared/standing/commands/standing'
import { parseReputation } from '@shared/formats/reputation'
import { reputationText } from '@shared/standing/text'
import type { Codec } from '@renderer/ui/codec'
import UiField from '@renderer/ui/UiField.vue'
import { setCell, stepCell } from './changes'

const { cell } = defineProps<{ cell: Cell; value: number | null; label: string }>()

const codec: Codec<number | null> = { format: reputationText, parse: parseReputation, numeric: true }
const STEPS = [
  { change: -1, icon: Minus, label: 'Lower by 1', key: 'ArrowDown', side: { left: 0 } },
  { change: 1, icon: Plus, label: 'Raise by 1', key: 'ArrowUp', side: { right: 0 } },
]

function onKey(event: KeyboardEvent): void {
  const input = event.target as HTMLInputElement
  // Undo or a step rewrites the text and drops its selection, yet typing must still replace it.
  if (!('dirty' in input.dataset)) input.select()
  const step = STEPS.find(({ key }) => event.shiftKey && event.key === key)
  if (!step) return
  event.preventDefault()
  void stepCell(cell, step.change)
}
</script>

<template>
  <UiField
    :model-value="value"
    :label
    :codec
    :save="(next) => setCell(cell, next)"
    class="entry"
    bare
    @keydown="onKey"
  />
  <button
    v-for="step in STEPS"
    :key="step.change"
    type="button"
    tabindex="-1"
    data-repeats
    :style="step.side"
    :aria-label="step.label"
    @mousedown.prevent
    @click="stepCell(cell, step.change)"
  >
    <component :is="step.icon" />
  </button>
</template>

<style scoped>
.entry :deep(input.control.bare) {
  height: 33px;
  border: 2px solid var(--accent);
  border-radius: 0;
  background: transparent;
  text-align: center;
}

button {
  position: absolute;
  top: 0;
  display: grid;
  place-items: center;
  width: 24px;
  height: 100%;

  &:hover {
    color: var(--accent);
  }
}
</style>
