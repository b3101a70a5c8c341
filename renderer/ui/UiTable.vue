<script setup lang="ts" generic="Row">
import { useIntersectionObserver } from '@vueuse/core'
import { computed, onMounted, shallowRef, useTemplateRef, type VNodeChild } from 'vue'
import { moveBetweenCells } from './cellKeys'
import type { Column } from './column'
import { useFigureWidths } from './figureWidths'
import { TableRow } from './TableRow'
import { SHORT, useVisibleRows } from './visibleRows'

const ROW_HEIGHT = 34

const { rows, columns, rowKey } = defineProps<{
  label: string
  rows: readonly Row[]
  columns: readonly Column[]
  rowKey: (row: Row) => string | number
  rowClass?: (row: Row) => string | undefined
}>()
const slots = defineSlots<
  Record<string, (cell: { row: Row; index: number }) => VNodeChild> & { footer?: () => unknown }
>()
const cell = (key: string, row: Row, index: number): VNodeChild => slots[key]?.({ row, index })

const scroller = useTemplateRef<HTMLElement>('scroller')
const visible = useVisibleRows(scroller, () => rows, ROW_HEIGHT)

// A table often reaches below the window. A long one draws those rows when they are needed.
const { isUsed } = visible
const inWindow = shallowRef(0)
onMounted(() => {
  const room = innerHeight - (scroller.value?.getBoundingClientRect().top ?? 0)
  inWindow.value = Math.max(0, Math.ceil(room / ROW_HEIGHT))
})

useIntersectionObserver(useTemplateRef<HTMLElement>('rest'), (entries) => {
  if (entries.some((entry) => entry.isIntersecting)) isUsed.value = true
})

const drawn = computed(() =>
  visible.drawn.value.slice(0, isUsed.value || rows.length <= SHORT ? undefined : inWindow.value),
)
const above = computed(() => drawn.value[0]?.top ?? 0)
const below = computed(() => (rows.length - drawn.value.length) * ROW_HEIGHT - above.value)
const widthOf = useFigureWidths(scroller, () => columns)
const minWidth = computed(
  () => `${columns.reduce((total, column) => total + (widthOf(column) ?? column.least ?? 10), 0)}rem`,
)

function scrollTo(index: number): void {
  isUsed.value = true
  visible.scrollTo(index)
}

defineExpose({ scrollTo })
</script>

<template>
  <div ref="scroller" class="scroller" tabindex="0" role="group" :aria-label="`${label}, scrollable`">
    <table
      class="table"
      :style="{ minWidth }"
      :aria-label="label"
      :aria-rowcount="rows.length + 1"
      @keydown="moveBetweenCells"
    >
      <thead>
        <tr aria-rowindex="1">
          <th
            v-for="column in columns"
            :key="column.key"
            scope="col"
            :class="{ numeric: column.numeric }"
            :style="{ width: column.width && `${widthOf(column)}rem` }"
            :data-tip="column.tip"
          >
            <span :class="{ 'sr-only': column.hideLabel }">{{ column.label }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-if="above > 0" aria-hidden="true" :style="{ height: `${above}px` }" />
        <TableRow
          v-for="{ item: row, index } in drawn"
          :key="rowKey(row)"
          :class="rowClass?.(row)"
          :row
          :index
          :columns
          :cell
        />
        <tr v-if="below > 0" ref="rest" aria-hidden="true" :style="{ height: `${below}px` }" />
      </tbody>
      <tfoot v-if="$slots.footer">
        <slot name="footer" />
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.scroller {
  position: relative;
  min-height: 0;
  max-height: var(--table-height, 78vh);
  overflow: auto;
  overflow-anchor: none;
  scroll-padding: 32px 0 36px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
}

table {
  table-layout: fixed;
}

thead,
tfoot {
  position: sticky;
  z-index: 2;
}

/* A row that stacks by itself is painted again only when it changes. */
tbody tr {
  position: relative;
  z-index: 0;
}

tbody :deep(tr:has(.afloat)) {
  z-index: 3;
}

thead {
  top: 0;
  white-space: nowrap;
}

tfoot {
  bottom: 0;
  background: var(--sunken);
}

tbody :deep(td) {
  overflow: clip;
  text-overflow: ellipsis;
  white-space: nowrap;
}

tbody :deep(td:has(> button, > .labeled)) {
  overflow: visible;
}

tbody:last-child tr:last-child :deep(td) {
  border-bottom-color: transparent;
}
</style>
