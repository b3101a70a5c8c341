<script setup lang="ts">
import { computed } from 'vue'
import type { DecimalMark } from '@shared/formats/number'
import { type Field, MONEY_FIELDS, type SheetKind } from '@shared/formats/sheets/columns'
import { rowName } from '@shared/formats/sheets/grid'
import { HEADER_SEARCH_ROWS, layoutAt } from '@shared/formats/sheets/layout'
import type { LedgerOptions } from '@shared/formats/sheets/ledger'
import type { DateOrder } from '@shared/formats/sheets/month'
import { optionalInteger, plainInteger } from '@renderer/stores/codecs'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiField from '@renderer/ui/UiField.vue'
import type { SheetPart } from './parts'

const KINDS = optionsFrom<SheetKind>({ roster: 'A roster', ledger: 'A ledger' })
const ORDERS = withNone(
  'As the file shows',
  optionsFrom<DateOrder>({ dayFirst: '1 February', monthFirst: 'January 2' }),
)
const MARKS = withNone('As the file shows', optionsFrom<DecimalMark>({ '.': '1,800.50', ',': '1.800,50' }))
const YEAR = {
  ...optionalInteger,
  format: (year: number | null): string => (year === null ? '' : plainInteger.format(year)),
}

const { part } = defineProps<{ part: SheetPart }>()
const emit = defineEmits<{ change: [fields: Partial<SheetPart>] }>()

const headers = computed(() => [
  { value: -1, label: 'None' },
  ...part.grid.rows.slice(0, HEADER_SEARCH_ROWS).flatMap((cells, value) => {
    const text = cells.filter(Boolean).join(', ').slice(0, 50)
    return text ? [{ value, label: `${rowName(part.grid, value)}: ${text}` }] : []
  }),
])

const hasProblemIn = (fields: Field[]): boolean =>
  part.reading.problems.some(
    ({ row, column }) => row !== null && fields.some((field) => part.layout.fields[column ?? -1] === field),
  )

/** Dates need settling only when some are unreadable, missing, or from before the campaign began. */
const asksOfDates = computed(() => {
  const { layout, options, reading } = part
  const { decimalMark, laterMonths, ...dates } = options
  if (layout.kind !== 'ledger') return false
  if (Object.keys(dates).length > 0 || laterMonths !== 'report') return true
  // Without a column of their own, months can come only from a heading or the sheet's name.
  if (!layout.fields.includes('month'))
    return reading.problems.some(({ row, column }) => row !== null && column === null)
  return hasProblemIn(['month']) || reading.entries.some(({ month }) => month === null || month < 0)
})
const asksOfAmounts = computed(() => 'decimalMark' in part.options || hasProblemIn(MONEY_FIELDS))

const lay = (kind: SheetKind, header: number): void =>
  emit('change', { layout: layoutAt(part.grid.rows, kind, header) })
const settle = (options: Partial<LedgerOptions>): void =>
  emit('change', { options: { ...part.options, ...options } })
</script>

<template>
  <div class="row fields">
    <UiSelect
      :model-value="part.layout.kind"
      label="Read as"
      :options="KINDS"
      @update:model-value="lay($event, part.layout.header)"
    />
    <UiSelect
      class="wide"
      :model-value="part.layout.header"
      label="Column titles"
      :options="headers"
      @update:model-value="lay(part.layout.kind, $event)"
    />
    <UiSelect
      v-if="asksOfAmounts"
      :model-value="part.options.decimalMark ?? null"
      label="Amounts are written"
      :options="MARKS"
      @update:model-value="settle({ decimalMark: $event ?? undefined })"
    />
    <template v-if="asksOfDates">
      <UiSelect
        :model-value="part.options.dateOrder ?? null"
        label="01/02 means"
        :options="ORDERS"
        @update:model-value="settle({ dateOrder: $event ?? undefined })"
      />
      <UiField
        :model-value="part.options.year ?? null"
        label="Year, if none is given"
        :codec="YEAR"
        :save="(year) => settle({ year: year ?? undefined })"
        @keydown.enter.prevent
      />
    </template>
  </div>
  <div v-if="asksOfDates" class="row checks">
    <UiCheck
      :model-value="part.options.fillDown ?? false"
      label="A row with no month takes the month above"
      @update:model-value="settle({ fillDown: $event })"
    />
    <UiCheck
      :model-value="part.options.laterMonths === 'shift'"
      label="Move all dates so that the last is the open month"
      @update:model-value="settle({ laterMonths: $event ? 'shift' : 'report' })"
    />
  </div>
</template>

<style scoped>
.fields > * {
  width: 11rem;
}

.fields > .wide {
  width: 20rem;
}

.checks {
  gap: 2px 16px;
}
</style>
