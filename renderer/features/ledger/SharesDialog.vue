<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue'
import { payShares } from '@shared/money/commands/entries'
import type { Crew } from '@shared/crews/schema'
import { rosterOf } from '@shared/crews/roster'
import { splitShares } from '@shared/money/shares'
import { countText, headsText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { partedRows } from '../crews/public/rowParts'
import AmountField from './AmountField.vue'
import { fundHint } from './askAmount'

const COLUMNS = [
  { key: 'name', label: 'Member' },
  { key: 'share', label: 'Gets', width: 9, numeric: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const rows = partedRows(crew, rosterOf(campaign.state, crew))
const cents = shallowRef(0)
const leftOut = shallowReactive(new Set<string>())

const people = computed(() => rows.flatMap(({ person, people }) => (leftOut.has(person.id) ? [] : people)))
const shares = computed(() => splitShares(cents.value, people.value))

const pay = (): Promise<void> =>
  campaign.dispatch(payShares, {
    crewId: crew.id,
    cents: cents.value,
    personIds: people.value.map(({ id }) => id),
  })
</script>

<template>
  <UiDialog :title="`Pay shares to ${crew.name}`" action-label="Pay shares" :action="pay">
    <AmountField v-model="cents" label="Amount to divide" :hint="fundHint(crew)" />
    <UiTable
      label="Shares"
      :rows
      :columns="COLUMNS"
      :row-key="(row) => row.person.id"
      style="--table-height: 18rem"
    >
      <template #name="{ row: { person: row, text } }">
        <UiCheck
          :model-value="!leftOut.has(row.id)"
          :label="[headsText(row.name, row.count), text].join(' ').trim()"
          truncate
          :save="(on) => (on ? leftOut.delete(row.id) : leftOut.add(row.id))"
        />
      </template>
      <template #share="{ row: { person: row } }">{{
        leftOut.has(row.id) ? '' : campaign.words.money(shares.each * row.count)
      }}</template>
    </UiTable>
    <p class="muted">
      {{ countText(shares.heads, 'share') }} of {{ campaign.words.money(shares.each) }}.
      <template v-if="shares.paid < cents"
        >{{ campaign.words.money(cents - shares.paid) }} stays in the fund.</template
      >
    </p>
  </UiDialog>
</template>
