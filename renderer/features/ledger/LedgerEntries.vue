<script setup lang="ts">
import { ChevronLeft, ChevronRight, Printer } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { Crew } from '@shared/crews/schema'
import { compareText, nameKey } from '@shared/core/lists'
import { balanceAfter, fundHolder, fundOf, pageId } from '@shared/money/funds'
import { ledgerRows } from '@shared/money/ledger'
import { categoryText } from '@shared/money/text/entries'
import { matcher } from '@shared/core/text/format'
import SheetMenu from '@renderer/features/import/public/SheetMenu.vue'
import { openPrint } from '@renderer/print/public/openPrint'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import { withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { useFoundText } from '@renderer/ui/foundText'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import EntryForm from './EntryForm.vue'
import EntryTable from './EntryTable.vue'
import { monthOptions } from './fundRecords'
import MonthBars from './MonthBars.vue'
import { useEntrySearch } from './useEntrySearch'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const asked = useRoute().query.category
const { keyOf, prepare } = useEntrySearch()
const table = useTemplateRef('table')

const openMonth = computed(() => campaign.state.campaign.month)
/** Null for every month. */
const picked = shallowRef<number | null>(openMonth.value)
const query = useFoundText()
const category = shallowRef(typeof asked === 'string' ? nameKey(asked) : null)
/** A sub-crew that gave up its fund keeps that fund's history. */
const former = shallowRef(false)
watch(openMonth, (now, before) => picked.value === before && (picked.value = now))

const filtered = computed(() => query.value.trim() !== '' || category.value !== null)
const month = computed({
  get: () => (filtered.value ? null : picked.value),
  set(value) {
    picked.value = value
    query.value = ''
    category.value = null
  },
})

const fund = computed(() =>
  fundOf(campaign.state, former.value ? crew.id : fundHolder(campaign.state, crew).id),
)
/** The screen opens with the open month alone. Years of history wait until the GM reaches for a control that needs them. */
const needsHistory = shallowRef(false)
const loaded = useArchive('ledger', () =>
  needsHistory.value || month.value !== openMonth.value
    ? { prefix: `${fund.value.id}.` }
    : [pageId(fund.value.id, openMonth.value)],
)
const pages = computed(() => [...(loaded.value?.values() ?? [])])

const categories = computed(() => {
  const names = new Set<string>()
  for (const { entries } of pages.value) for (const entry of entries) names.add(entry.category)
  return new Map([...names].sort(compareText).map((name) => [name, nameKey(name)]))
})
const categoryOptions = computed(() => {
  const labels = new Map([...categories.value].map(([name, key]) => [key, categoryText(name)]))
  return withNone(
    'All categories',
    [...labels].map(([value, label]) => ({ value, label })),
  )
})
const months = computed(() => {
  const used = fund.value.months.map((each) => each.month)
  return monthOptions(0, openMonth.value, [...used, picked.value ?? 0])
})

const inPeriod = computed(() =>
  ledgerRows(
    fund.value,
    pages.value.filter((page) => page.month === (month.value ?? page.month)),
  ),
)
const rows = computed(() => {
  const matches = query.value.trim() ? matcher(query.value) : null
  const [wanted, keys] = [category.value, categories.value]
  return inPeriod.value.filter(
    ({ entry }) =>
      (wanted === null || keys.get(entry.category) === wanted) && (!matches || matches(keyOf(entry))),
  )
})

const isSearching = shallowRef(false)
watch([isSearching, () => pages.value.length], () => isSearching.value && prepare(pages.value))
watch([month, query, category], () => table.value?.scrollTo(0))

function neighbor(step: number): number | undefined {
  const index = months.value.findIndex(({ value }) => value === (month.value ?? openMonth.value))
  return months.value[index + step]?.value
}

function showAdded(added: number): void {
  month.value = added
  requestAnimationFrame(() => table.value?.scrollTo(rows.value.length - 1))
}
</script>

<template>
  <div class="row" @pointerenter="needsHistory = true" @focusin="needsHistory = true">
    <div class="row nowrap tight">
      <UiButton
        :icon="ChevronLeft"
        repeats
        label="Earlier month"
        :why="neighbor(-1) === undefined && 'This is the first month.'"
        @click="month = neighbor(-1) ?? null"
      />
      <UiSelect
        v-model="month"
        class="pick"
        label="Month"
        :options="withNone('All months', months.toReversed())"
        hide-label
      />
      <UiButton
        :icon="ChevronRight"
        repeats
        label="Later month"
        :why="neighbor(1) === undefined && 'This is the latest month.'"
        @click="month = neighbor(1) ?? null"
      />
    </div>
    <UiSelect v-model="category" class="pick" label="Show category" :options="categoryOptions" hide-label />
    <UiSearch
      v-model="query"
      class="find"
      label="Search all months"
      placeholder="Search"
      @focusin="isSearching = true"
    />
    <UiCheck
      v-if="!crew.ownFund && campaign.state.funds.has(crew.id)"
      v-model="former"
      label="Its former fund"
    />
    <div class="row push">
      <SheetMenu kind="ledger" :crew :fund-id="fund.id" />
      <UiButton
        :icon="Printer"
        @click="openPrint({ document: 'statement', crewId: fund.id, month: month ?? openMonth })"
        >Statement</UiButton
      >
    </div>
  </div>
  <EntryTable
    ref="table"
    :fund-id="fund.id"
    :rows
    :month
    :filtered
    :loaded="loaded !== null && (month === openMonth || pages.length === fund.months.length)"
    :opening="month === null ? 0 : balanceAfter(fund, month - 1)"
  />
  <EntryForm
    v-if="!former"
    :key="crew.id"
    :crew-id="crew.id"
    :month="Math.min(month ?? openMonth, openMonth)"
    @focusin="needsHistory = true"
    @added="showAdded"
  />
  <MonthBars v-if="loaded" :fund :picked="month" />
  <datalist id="ledger-categories">
    <option v-for="name in categories.keys()" :key="name" :value="name" />
  </datalist>
</template>

<style scoped>
.pick {
  width: clamp(9.2rem, 13vw, 11rem);
}

.find {
  flex: 1 1 7rem;
  max-width: 14rem;
}
</style>
