<script setup lang="ts">
import { computed } from 'vue'
import type { Entry } from '@shared/money/ledgerSchema'
import { optionalMoney } from '@renderer/stores/codecs'
import FigureCell from '@renderer/ui/FigureCell.vue'

const { entry, column, save } = defineProps<{
  entry: Entry
  column: 'expense' | 'income'
  save: (cents: number) => Promise<void>
}>()

const shown = computed(() => (entry.cents > 0 === (column === 'income') ? Math.abs(entry.cents) : null))

/** As in the form for a new entry, a minus sign or brackets mean money going out in either column. */
const change = (typed: number | null): Promise<void> =>
  save(column === 'expense' ? 0 - Math.abs(typed ?? 0) : (typed ?? 0))
</script>

<template>
  <FigureCell
    :class="{ good: column === 'income' }"
    :model-value="shown"
    :label="`Entry’s ${column}`"
    :codec="optionalMoney"
    :save="change"
  />
</template>
