<script setup lang="ts">
import { computed } from 'vue'
import { type Field, FIELDS, LIST_FIELDS } from '@shared/formats/sheets/columns'
import { columnLetter, type Grid } from '@shared/formats/sheets/grid'
import { type Layout, titlesAt } from '@shared/formats/sheets/layout'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const UNDECIDED = { value: 'undecided', label: 'Choose…' } as const

const { grid, layout } = defineProps<{ grid: Grid; layout: Layout }>()
const emit = defineEmits<{ change: [layout: Layout] }>()

const options = computed(() =>
  withNone('Leave out', optionsFrom(FIELDS[layout.kind] as Record<Field, string>)),
)

/** A column goes by its title or, without one, by its first cell. */
function labelOf(column: number): string {
  const text =
    titlesAt(grid.rows, layout.header)?.[column]?.trim() || grid.rows[layout.header + 1]?.[column]?.trim()
  const mark = grid.isTurned ? String(column + 1) : columnLetter(column)
  return text ? `${mark}: ${text.slice(0, 60)}` : `${grid.isTurned ? 'Row' : 'Column'} ${mark}`
}

/** A field moves to the column that it is given to, unless it can take several. */
function map(column: number, field: Field | typeof UNDECIDED.value | null): void {
  if (field === UNDECIDED.value) return
  const moves = field && !LIST_FIELDS.includes(field)
  const fields = layout.fields.map((each) => (moves && each === field ? null : each)).with(column, field)
  emit('change', { ...layout, fields, undecided: layout.undecided?.filter((each) => each !== column) })
}
</script>

<template>
  <div class="mapping" role="group" aria-label="What each column holds">
    <UiSelect
      v-for="(field, column) in layout.fields"
      :key="column"
      :model-value="layout.undecided?.includes(column) ? UNDECIDED.value : field"
      :label="labelOf(column)"
      :options="layout.undecided?.includes(column) ? [UNDECIDED, ...options] : options"
      @update:model-value="map(column, $event)"
    />
  </div>
</template>

<style scoped>
.mapping {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(7.6rem, 1fr));
  gap: 6px 8px;

  & :deep(label) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
}
</style>
