<script setup lang="ts">
import { type DebtTerms, editDebt, excuseMissed, refundDebt } from '@shared/money/commands/debts'
import type { Crew } from '@shared/crews/schema'
import { missedOf } from '@shared/money/debts'
import type { Debt } from '@shared/money/schema'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { money, percent } from '@renderer/stores/codecs'
import GmNotes from '@renderer/features/notes/public/GmNotes.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import DebtOutlook from './DebtOutlook.vue'
import { ownerText } from './fundRecords'
import { dropDebt, repayEarly } from './moneyActions'

const { debt, crew } = defineProps<{ debt: Debt; crew: Crew }>()
const campaign = useCampaign()

const edit = (fields: Partial<DebtTerms & { balance: number }>): Promise<void> =>
  campaign.dispatch(editDebt, { debtId: debt.id, fields })
</script>

<template>
  <article class="debt stack" :aria-label="debt.name">
    <div class="row">
      <UiField
        class="name"
        :model-value="debt.name"
        :told-with="debt.id"
        label="Debt’s name"
        bare
        :save="(name) => edit({ name })"
      />
      <span class="small muted">{{ ownerText(debt, crew) }}</span>
      <template v-if="debt.balance < 0">
        <span class="badge warn">Overpaid by {{ campaign.words.money(-debt.balance) }}</span>
        <UiButton
          :why="
            campaign.state.reopenings.size > 0 &&
            'Close the reopened months first: they may still add to the debt.'
          "
          @click="campaign.act(refundDebt, { debtId: debt.id })"
          >Get a refund</UiButton
        >
      </template>
      <span v-else-if="debt.balance === 0" class="badge good">Paid off</span>
      <template v-else-if="missedOf(debt) > 0">
        <span class="badge bad">Missed {{ campaign.words.money(missedOf(debt)) }}</span>
        <UiButton
          kind="quiet"
          data-tip="The crew need not catch up. What it missed stays on the debt."
          @click="campaign.act(excuseMissed, { debtId: debt.id })"
          >Excuse</UiButton
        >
      </template>
      <UiButton v-if="debt.balance > 0" @click="repayEarly(crew, debt).run()">Repay early</UiButton>
      <IconButton :action="dropDebt(debt)" />
    </div>
    <template v-if="debt.balance > 0">
      <div class="columns" style="--min: 9rem">
        <UiSelect
          :model-value="debt.creditorId"
          label="Creditor"
          :options="factionOptions(debt.creditorId)"
          :save="(creditorId) => edit({ creditorId })"
        />
        <UiField
          :model-value="debt.balance"
          label="Owed"
          :codec="money"
          :save="(balance) => edit({ balance })"
        />
        <UiField
          :model-value="debt.ratePpm"
          label="Monthly interest"
          :codec="percent"
          :save="(ratePpm) => edit({ ratePpm })"
        />
        <UiField
          :model-value="debt.paymentCents"
          label="Monthly payment"
          :codec="money"
          :save="(paymentCents) => edit({ paymentCents })"
        />
      </div>
      <DebtOutlook :debt />
      <GmNotes :model-value="debt.notes" :save="(notes) => edit({ notes })" />
      <RecordBacklinks :id="debt.id" />
    </template>
  </article>
</template>

<style scoped>
.debt {
  padding-top: var(--gap);
  border-top: 1px solid var(--line);
}

.name {
  flex: 1 1 12rem;
  margin-left: -8px;
  font: 600 1.1rem var(--font-display);
}
</style>
