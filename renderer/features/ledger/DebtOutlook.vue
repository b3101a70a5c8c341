<script setup lang="ts">
import { computed } from 'vue'
import { releaseFromDebt } from '@shared/money/commands/debts'
import type { Debt } from '@shared/money/schema'
import { sum } from '@shared/core/lists'
import { liableFor } from '@shared/money/debts'
import { debtSchedule } from '@shared/money/upkeep/forecast'
import { headsText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import type { Column } from '@renderer/ui/column'
import UiButton from '@renderer/ui/UiButton.vue'
import UiTable from '@renderer/ui/UiTable.vue'

const AMOUNTS = ['interest', 'payment', 'owed'] as const
const SCHEDULE: Column[] = [
  { key: 'month', label: 'Month' },
  { key: 'interest', label: 'Interest', width: 7, numeric: true },
  { key: 'payment', label: 'Payment', width: 7.5, numeric: true },
  { key: 'owed', label: 'Left', width: 8.5, numeric: true },
]
const LIABLE: Column[] = [
  { key: 'name', label: 'Liable' },
  { key: 'cents', label: 'For', width: 8.5, numeric: true },
  { key: 'actions', label: 'Actions', width: 6.5, hideLabel: true },
]

const { debt } = defineProps<{ debt: Debt }>()
const campaign = useCampaign()

const schedule = computed(() => debtSchedule(debt, campaign.state.campaign.month))
const liable = computed(() =>
  liableFor(campaign.state, debt).sort((a, b) => Number(b.former) - Number(a.former)),
)
const verdict = computed(() => {
  const { words } = campaign
  const last = schedule.value.at(-1)
  if (!last || last.owed >= debt.balance) return 'At this payment it is never paid off.'
  if (last.owed > 0) return `${words.money(last.owed)} is still owed after ${words.month(last.month)}.`
  return `Paid off in ${words.month(last.month)}, after ${words.money(sum(schedule.value, (each) => each.interest))} more in interest.`
})
</script>

<template>
  <div class="columns" style="--min: 32rem; --table-height: 17.5rem">
    <div class="stack tight">
      <UiTable
        :label="`Schedule of ${debt.name}`"
        :rows="schedule"
        :columns="SCHEDULE"
        :row-key="(row) => row.month"
      >
        <template #month="{ row }">{{ campaign.words.month(row.month) }}</template>
        <template v-for="key in AMOUNTS" :key #[key]="{ row }">{{ campaign.words.money(row[key]) }}</template>
      </UiTable>
      <p class="small muted">{{ verdict }}</p>
    </div>
    <UiTable
      :label="`Liable for ${debt.name}`"
      :rows="liable"
      :columns="LIABLE"
      :row-key="(row) => row.person.id"
    >
      <template #name="{ row }">
        <p class="row nowrap">
          <span class="truncate">{{ headsText(row.person.name, row.person.count) }}</span>
          <span v-if="row.former" class="badge warn">Former member</span>
        </p>
      </template>
      <template #cents="{ row }">{{ campaign.words.money(row.cents) }}</template>
      <template #actions="{ row }">
        <UiButton
          v-if="row.former"
          kind="quiet"
          @click="campaign.act(releaseFromDebt, { debtId: debt.id, personId: row.person.id })"
          >Release</UiButton
        >
      </template>
    </UiTable>
  </div>
</template>
