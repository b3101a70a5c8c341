<script setup lang="ts">
import { computed } from 'vue'
import { editInvestment, type InvestmentFields } from '@shared/money/commands/investments'
import type { Crew } from '@shared/crews/schema'
import type { Investment } from '@shared/money/schema'
import { applyRate } from '@shared/core/money'
import BacklinksButton from '@renderer/features/notes/public/BacklinksButton.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { money, percent } from '@renderer/stores/codecs'
import { useColumns } from '@renderer/ui/useColumns'
import type { Column } from '@renderer/ui/column'
import ActionButton from '@renderer/ui/ActionButton.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { fundRecords } from './fundRecords'
import { addTo, invest, withdrawFrom, writeOff } from './moneyActions'

const COLUMNS: Column[] = [
  { key: 'name', label: 'Name' },
  {
    key: 'principal',
    label: 'Principal',
    width: 8.5,
    numeric: true,
    tip: 'Typing here records a gain or a loss. The fund does not change.',
  },
  { key: 'rate', label: 'Monthly rate', width: 7, numeric: true },
  { key: 'income', label: 'Monthly income', width: 9, numeric: true, tip: 'Principal × monthly rate' },
  { key: 'actions', label: 'Actions', width: 20, hideLabel: true },
]

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const columns = useColumns(COLUMNS, ['income'])
const investments = computed(() => fundRecords('investments', crew))

const edit = ({ id }: Investment, fields: Partial<InvestmentFields>): Promise<void> =>
  campaign.dispatch(editInvestment, { investmentId: id, fields })
</script>

<template>
  <UiCard title="Investments" subtitle="Each pays its rate into the fund as a month closes.">
    <template #actions><ActionButton :action="invest(crew)" /></template>
    <p v-if="investments.length === 0" class="muted">
      None yet. Money that is invested earns a monthly income.
    </p>
    <UiTable v-else label="Investments" :rows="investments" :columns :row-key="(row) => row.id">
      <template #name="{ row }">
        <UiField
          :model-value="row.name"
          :told-with="row.id"
          label="Name"
          bare
          :save="(name) => edit(row, { name })"
        />
      </template>
      <template #principal="{ row }">
        <UiField
          :model-value="row.principal"
          :label="`Principal of ${row.name}`"
          :codec="money"
          bare
          :save="(principal) => edit(row, { principal })"
        />
      </template>
      <template #rate="{ row }">
        <UiField
          :model-value="row.ratePpm"
          :label="`Monthly rate of ${row.name}`"
          :codec="percent"
          bare
          :save="(ratePpm) => edit(row, { ratePpm })"
        />
      </template>
      <template #income="{ row }"
        ><span class="good">{{ campaign.words.money(applyRate(row.principal, row.ratePpm)) }}</span></template
      >
      <template #actions="{ row }">
        <div class="row nowrap tight">
          <BacklinksButton :id="row.id" :name="row.name" />
          <UiButton class="push" kind="quiet" @click="addTo(crew, row).run()">Invest more</UiButton>
          <UiButton
            kind="quiet"
            :why="row.principal === 0 && 'Nothing is invested.'"
            @click="withdrawFrom(row).run()"
            >Withdraw</UiButton
          >
          <IconButton :action="writeOff(row)" />
        </div>
      </template>
    </UiTable>
  </UiCard>
</template>
