<script setup lang="ts">
import { computed } from 'vue'
import { columnName, rowName } from '@shared/formats/sheets/grid'
import { countText, numberText } from '@shared/core/text/format'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import type { SheetPart } from './parts'

const MOST = 50

const { part } = defineProps<{ part: SheetPart }>()
const emit = defineEmits<{ change: [fields: Partial<SheetPart>] }>()

const problems = computed(() => part.reading.problems)
const rows = computed(() => new Set(problems.value.flatMap(({ row }) => row ?? [])).size)

function correct(row: number, column: number, text: string): void {
  const cells = Object.assign([...(part.grid.rows[row] ?? [])], { [column]: text })
  const filled = Array.from(cells, (cell) => cell ?? '')
  emit('change', { grid: { ...part.grid, rows: part.grid.rows.with(row, filled) } })
}
</script>

<template>
  <div class="callout bad stack tight">
    <ul class="plain stack tight" aria-label="Problems" tabindex="0">
      <li v-for="{ row, column, message } in problems.slice(0, MOST)" :key="message" class="row">
        <span class="grow">{{ message }}</span>
        <UiField
          v-if="row !== null && column !== null"
          class="cell"
          :model-value="part.grid.rows[row]?.[column] ?? ''"
          :label="`Correct ${rowName(part.grid, row).replace(/^./, (first) => first.toLowerCase())}, ${columnName(part.grid, column)}`"
          hide-label
          :save="(text) => correct(row, column, text)"
          @keydown.enter.prevent
        />
      </li>
      <li v-if="problems.length > MOST">And {{ numberText(problems.length - MOST) }} more.</li>
    </ul>
    <UiCheck
      v-if="rows"
      :model-value="part.skipProblems ?? false"
      :label="`Leave out the ${countText(rows, 'row')} with problems`"
      @update:model-value="emit('change', { skipProblems: $event })"
    />
  </div>
</template>

<style scoped>
ul {
  position: relative;
  max-height: 11rem;
  padding: 2px;
  overflow: auto;
}

.cell {
  width: 10rem;
}
</style>
