<script setup lang="ts">
import { computed } from 'vue'
import { forgiveArrears, payArrears } from '@shared/money/commands/bills'
import type { Crew } from '@shared/crews/schema'
import type { Arrear } from '@shared/money/schema'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { affordable, askAmount, fundHint } from './askAmount'
import { fundRecords, ownerText } from './fundRecords'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Expense' },
  { key: 'month', label: 'Unpaid since', width: 11 },
  { key: 'cents', label: 'Owed', width: 9, numeric: true },
  { key: 'actions', label: 'Actions', width: 11, hideLabel: true, numeric: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const arrears = computed(() => fundRecords('arrears', crew).sort((a, b) => a.month - b.month))

const forgive = (forgiven: Arrear[]): unknown =>
  campaign.act(forgiveArrears, { arrearIds: forgiven.map(({ id }) => id) })

function pay({ id: arrearId, billId, cents: owed }: Arrear): Promise<void> {
  return askAmount({
    title: `Pay arrears on ${campaign.words.name(billId)}`,
    actionLabel: 'Pay',
    hint: `${campaign.words.money(owed)} is owed. ${fundHint(crew)}`,
    initial: affordable(crew, owed),
    save: (cents) => campaign.dispatch(payArrears, { arrearId, cents }),
  })
}
</script>

<template>
  <UiCard
    v-if="arrears.length > 0"
    title="Arrears"
    subtitle="Upkeep pays these before new expenses, oldest first."
  >
    <template v-if="arrears.length > 1" #actions
      ><UiButton @click="forgive(arrears)">Forgive all</UiButton></template
    >
    <UiTable
      label="Arrears"
      :rows="arrears"
      :columns="COLUMNS"
      :row-key="(row) => row.id"
      style="--table-height: 17rem"
    >
      <template #name="{ row }">
        <p class="truncate">
          {{ campaign.words.name(row.billId) }} <span class="small muted">{{ ownerText(row, crew) }}</span>
        </p>
      </template>
      <template #month="{ row }">{{ campaign.words.month(row.month) }}</template>
      <template #cents="{ row }"
        ><span class="bad">{{ campaign.words.money(row.cents) }}</span></template
      >
      <template #actions="{ row }">
        <UiButton kind="quiet" @click="pay(row)">Pay</UiButton>
        <UiButton kind="quiet" @click="forgive([row])">Forgive</UiButton>
      </template>
    </UiTable>
  </UiCard>
</template>
