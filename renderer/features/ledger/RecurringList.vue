<script setup lang="ts">
import { computed } from 'vue'
import { type BillFields, editBill } from '@shared/money/commands/bills'
import type { Crew } from '@shared/crews/schema'
import type { Bill } from '@shared/money/schema'
import { billAmount, isResting, nextDue } from '@shared/money/bills'
import { headsOf, rosterOf } from '@shared/crews/roster'
import { byAge } from '@shared/core/lists'
import { countText } from '@shared/core/text/format'
import { rhythmText, signedMoney } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import { useColumns } from '@renderer/ui/useColumns'
import type { Column } from '@renderer/ui/column'
import ActionButton from '@renderer/ui/ActionButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import ArrearsCard from './ArrearsCard.vue'
import { fundRecords, ownerText } from './fundRecords'
import { addBill, billActions } from './moneyActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  { key: 'amount', label: 'Amount', width: 8.5, numeric: true },
  { key: 'per', label: 'For', width: 7.5 },
  { key: 'when', label: 'How often', least: 8 },
  { key: 'next', label: 'Next due', width: 9 },
  { key: 'total', label: 'Each time', width: 8.2, numeric: true },
  { key: 'actions', label: 'Actions', width: 5.6, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const columns = useColumns(COLUMNS, ['next', 'per'])
const month = computed(() => campaign.state.campaign.month)
const bills = computed(() => fundRecords('bills', crew).sort((a, b) => Number(b.income) - Number(a.income)))

const receipts = computed(() =>
  byAge(campaign.state.bills.values()).filter(
    (bill) => bill.payeeId === crew.id && !crew.archived && nextDue(bill, month.value) !== null,
  ),
)

const headsFor = (bill: Bill): number =>
  headsOf(rosterOf(campaign.state, campaign.state.crews.get(bill.crewId) ?? crew))
const edit = (bill: Bill, fields: Partial<BillFields>): Promise<void> =>
  campaign.dispatch(editBill, { billId: bill.id, fields })

/** The month in which an item is next posted, or why it is not. */
function nextOf(bill: Bill): { text: string; isStopped: boolean } {
  const due = nextDue(bill, month.value)
  if (due === null) return { text: 'Ended', isStopped: true }
  if (isResting(campaign.state, bill)) return { text: 'Payee archived', isStopped: true }
  return { text: campaign.words.month(due), isStopped: false }
}

/** A narrow window has no "Next due", so the reason that an item is not posted takes the place of its total. */
const hasNext = computed(() => columns.value.some(({ key }) => key === 'next'))
</script>

<template>
  <ArrearsCard :crew />
  <UiCard
    title="Recurring income and expenses"
    subtitle="Posted as each month closes. Appearance and license fees are added by themselves."
  >
    <template #actions>
      <ActionButton :action="addBill(crew, true)" />
      <ActionButton :action="addBill(crew, false)" />
    </template>
    <p v-if="bills.length === 0" class="muted">None yet. Add a retainer, wages, food or lodging.</p>
    <UiTable v-else label="Recurring income and expenses" :rows="bills" :columns :row-key="(row) => row.id">
      <template #name="{ row }">
        <div class="row nowrap">
          <UiField
            class="grow name"
            :model-value="row.name"
            :told-with="row.id"
            label="Name"
            bare
            :save="(name) => edit(row, { name })"
          />
          <span class="small muted truncate owner">{{ ownerText(row, crew) }}</span>
        </div>
      </template>
      <template #amount="{ row }">
        <UiField
          :model-value="row.cents"
          :label="`Amount of ${row.name}`"
          :codec="money"
          bare
          :save="(cents) => edit(row, { cents })"
        />
      </template>
      <template #per="{ row }"
        ><span class="muted">{{
          row.perHead ? `× ${countText(headsFor(row), 'head')}` : 'the crew'
        }}</span></template
      >
      <template #when="{ row }"
        ><p class="truncate">
          {{ rhythmText(row, month, campaign.words)
          }}<template v-if="row.payeeId">, to {{ campaign.words.name(row.payeeId) }}</template>
        </p></template
      >
      <template #next="{ row }">{{ nextOf(row).text }}</template>
      <template #total="{ row }">
        <span v-if="nextOf(row).isStopped && !hasNext" class="small muted">{{ nextOf(row).text }}</span>
        <span
          v-else
          :class="nextOf(row).isStopped ? 'muted' : { good: row.income }"
          :data-tip="row.perHead ? `For ${countText(headsFor(row), 'head')}` : undefined"
          >{{ signedMoney(billAmount(row, headsFor(row)) * (row.income ? 1 : -1), campaign.words) }}</span
        >
      </template>
      <template #actions="{ row }">
        <IconButton v-for="action in billActions(crew, row)" :key="action.label" :action />
      </template>
    </UiTable>
    <p v-for="bill in receipts" :key="bill.id" class="small muted">
      Also receives {{ campaign.words.money(billAmount(bill, headsFor(bill))) }} for {{ bill.name }} from
      <a :href="`#/ledger/${bill.crewId}?tab=Recurring`">{{ campaign.words.name(bill.crewId) }}</a>:
      {{ rhythmText(bill, month, campaign.words) }}.
    </p>
  </UiCard>
</template>

<style scoped>
.name {
  margin-left: -8px;
}

.owner {
  max-width: 40%;
}
</style>
