<script setup lang="ts">
import { shallowReactive } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { addBill, editBill } from '@shared/money/commands/bills'
import type { Bill } from '@shared/money/schema'
import { MOST_MONTHS } from '@shared/money/upkeep/forecast'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import AmountField from './AmountField.vue'
import { monthOptions } from './fundRecords'

const PER = [
  { value: false, label: 'The whole crew' },
  { value: true, label: 'Each head on the roster' },
]

const { crewId, income, bill } = defineProps<{ crewId: string; income: boolean; bill?: Bill }>()
const campaign = useCampaign()
const { month } = campaign.state.campaign

const {
  name = '',
  category = '',
  cents = 0,
  perHead = false,
  every = 1,
  firstMonth = month,
  lastMonth = null,
  payeeId = null,
} = bill ?? {}
const draft = shallowReactive({ name, category, cents, perHead, every, firstMonth, lastMonth, payeeId })
const months = monthOptions(month, month + MOST_MONTHS, [firstMonth, lastMonth ?? month])
const payees = activeCrews(campaign.state).filter(
  (each) => each.keepsBooks && each.id !== (bill?.crewId ?? crewId),
)
const paidNow = campaign.state.crews.get(payeeId ?? '')
if (paidNow && !payees.includes(paidNow)) payees.push(paidNow)
const noun = income ? 'income' : 'expense'

function save(): Promise<unknown> {
  const fields = { ...draft, category: draft.category || draft.name }
  return bill
    ? campaign.dispatch(editBill, { billId: bill.id, fields })
    : campaign.dispatch(addBill, { crewId, income, ...fields })
}
</script>

<template>
  <UiDialog
    :title="`Recurring ${noun}`"
    :action-label="`${bill ? 'Change' : 'Add'} ${noun}`"
    :action="save"
    width="36rem"
  >
    <div class="columns" style="--min: 14rem">
      <UiField v-model="draft.name" label="Name" />
      <UiField v-model="draft.category" label="Category" :placeholder="draft.name" />
      <AmountField v-model="draft.cents" />
      <UiSelect v-model="draft.perHead" label="For" :options="PER" />
    </div>
    <div class="columns" style="--min: 9rem">
      <UiField v-model="draft.every" label="Months apart" :codec="integer" hint="1 is monthly." />
      <UiSelect v-model="draft.firstMonth" label="First month" :options="months" />
      <UiSelect v-model="draft.lastMonth" label="Last month" :options="withNone('No end', months)" />
    </div>
    <UiSelect
      v-if="!income && payees.length > 0"
      v-model="draft.payeeId"
      label="Paid to"
      :options="withNone('Nobody with a fund', namedOptions(payees))"
    />
    <RecordBacklinks v-if="bill" :id="bill.id" />
  </UiDialog>
</template>
