<script setup lang="ts">
import { CalendarDays, Ellipsis, Eye, EyeOff, Trash2 } from '@lucide/vue'
import { computed, useTemplateRef } from 'vue'
import { correctEntry, deleteEntry, type EntryFields } from '@shared/money/commands/entries'
import { monthTotals } from '@shared/money/funds'
import type { LedgerRow } from '@shared/money/ledger'
import { originText } from '@shared/money/text/entries'
import { countText } from '@shared/core/text/format'
import { signedMoney } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { useColumns } from '@renderer/ui/useColumns'
import EntryAmount from './EntryAmount.vue'
import MoveEntryDialog from './MoveEntryDialog.vue'

/** A note of more characters may not fit its cell, and so has a tip. */
const LONG_NOTE = 30
const SIDES = ['expense', 'income'] as const
const COLUMNS: Column[] = [
  { key: 'month', label: 'Month', width: 9 },
  { key: 'category', label: 'Category', width: 9.5 },
  { key: 'note', label: 'Note' },
  { key: 'expense', label: 'Expense', width: 7.8, numeric: true },
  { key: 'income', label: 'Income', width: 7.8, numeric: true },
  { key: 'balance', label: 'Balance', width: 8.2, numeric: true },
  { key: 'actions', label: 'Actions', width: 3.4, hideLabel: true },
]

const { fundId, rows, month, opening } = defineProps<{
  fundId: string
  rows: readonly LedgerRow[]
  /** Null when the rows come from every month. */
  month: number | null
  opening: number
  filtered: boolean
  loaded: boolean
}>()
const campaign = useCampaign()
const table = useTemplateRef('table')

/** A narrow window gives the running balance's room to the note. */
const all = useColumns(COLUMNS, ['balance'])
const columns = computed(() => all.value.filter(({ key }) => key !== 'month' || month === null))
const hasBalance = computed(() => columns.value.some(({ key }) => key === 'balance'))
const closing = computed(() => rows.at(-1)?.balance ?? opening)
const totals = computed(() =>
  monthTotals(
    month ?? 0,
    rows.map((row) => row.entry),
  ),
)

const correct = ({ month, entry }: LedgerRow, fields: Partial<EntryFields>): Promise<void> =>
  campaign.dispatch(correctEntry, { fundId, month, entry, fields })

function showMenu(event: Event, { month, entry }: LedgerRow): void {
  const place = { fundId, month, entry }
  void openMenu(event, [
    {
      label: 'Move to another month',
      icon: CalendarDays,
      why: entry.closingId && 'An entry posted by upkeep stays in its month.',
      run: () => openDialog(MoveEntryDialog, { place }),
    },
    { label: 'Delete entry', icon: Trash2, danger: true, run: () => campaign.act(deleteEntry, place) },
  ])
}

defineExpose({ scrollTo: (index: number): void => table.value?.scrollTo(index) })
</script>

<template>
  <div class="stack tight entries">
    <p class="row small muted">
      <span v-if="filtered" role="status">{{ countText(rows.length, 'entry', 'entries') }} found</span>
      <span v-else
        >Opening balance <b>{{ campaign.words.money(opening) }}</b></span
      >
      <span class="push"
        >Net <b>{{ signedMoney(totals.income - totals.expense, campaign.words) }}</b></span
      >
      <span v-if="!hasBalance && !filtered"
        >Closing balance <b>{{ campaign.words.money(closing) }}</b></span
      >
    </p>
    <UiTable ref="table" label="Entries" :rows :columns :row-key="(row) => `${row.month} ${row.entry.id}`">
      <template #month="{ row }">{{ campaign.words.month(row.month) }}</template>
      <template #category="{ row }">
        <UiField
          :model-value="row.entry.category"
          :told-with="fundId"
          label="Entry’s category"
          bare
          :save="(category) => correct(row, { category })"
        />
      </template>
      <template #note="{ row }">
        <div class="row nowrap tight">
          <span
            v-if="row.entry.origin"
            class="truncate"
            :data-tip="originText(row.entry.origin, row.entry.cents, campaign.words)"
            >{{ originText(row.entry.origin, row.entry.cents, campaign.words) }}</span
          >
          <UiField
            :class="['note', row.entry.origin ? 'muted' : 'flush']"
            :model-value="row.entry.note"
            :told-with="row.entry.shared && fundId"
            label="Entry’s note"
            :data-tip="row.entry.note.length > LONG_NOTE ? row.entry.note : undefined"
            bare
            :save="(note) => correct(row, { note })"
          />
          <UiButton
            v-if="row.entry.note"
            kind="quiet"
            :icon="row.entry.shared ? Eye : EyeOff"
            :label="row.entry.shared ? 'Players see this note. Hide it' : 'Only you see this note. Share it'"
            @click="correct(row, { shared: !row.entry.shared })"
          />
        </div>
      </template>
      <template v-for="column in SIDES" :key="column" #[column]="{ row }">
        <EntryAmount :entry="row.entry" :column :save="(cents) => correct(row, { cents })" />
      </template>
      <template #balance="{ row }">
        <span :class="row.balance < 0 ? 'bad' : 'muted'">{{ campaign.words.money(row.balance) }}</span>
      </template>
      <template #actions="{ row }">
        <UiButton kind="quiet" :icon="Ellipsis" label="More for this entry" @click="showMenu($event, row)" />
      </template>
      <template v-if="loaded" #footer>
        <tr v-if="rows.length === 0">
          <td :colspan="columns.length" class="muted none">
            {{ filtered ? 'No entry matches.' : 'No entries yet.' }}
            <template v-if="!campaign.state.funds.has(fundId)"
              >Enter any starting money below, as income.</template
            >
          </td>
        </tr>
        <tr>
          <th :colspan="columns.length - (hasBalance ? 4 : 3)" scope="row">
            {{ filtered ? 'Total found' : hasBalance ? 'Closing balance' : 'Total' }}
          </th>
          <td v-for="column in SIDES" :key="column" class="numeric">
            {{ campaign.words.money(totals[column]) }}
          </td>
          <td v-if="hasBalance" class="numeric">
            {{ filtered ? '' : campaign.words.money(closing) }}
          </td>
          <td />
        </tr>
      </template>
    </UiTable>
  </div>
</template>

<style scoped>
.entries {
  min-height: 0;

  --table-height: none;
}

b {
  color: var(--text);
  font-weight: 600;
}

/* The note's field asks for the width of its text, so nothing is cut while the column has room. */
.note {
  flex: 1 1 auto;
  min-width: 1.5rem;
}

.note :deep(input) {
  field-sizing: content;
}

.flush {
  margin-left: -8px;
}

.table tfoot .none {
  background: var(--surface);
  font-weight: inherit;
}
</style>
