<script setup lang="ts">
import { shallowReactive } from 'vue'
import { borrow } from '@shared/money/commands/debts'
import { useCampaign } from '@renderer/stores/campaign'
import { percent } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import AmountField from './AmountField.vue'

defineProps<{ crewId: string }>()
const campaign = useCampaign()
const draft = shallowReactive({
  name: '',
  creditorId: null as string | null,
  cents: 0,
  ratePpm: 0,
  paymentCents: 0,
  posted: true,
})
</script>

<template>
  <UiDialog
    title="New debt"
    action-label="Borrow"
    :action="() => campaign.dispatch(borrow, { crewId, ...draft })"
    width="36rem"
  >
    <div class="columns" style="--min: 14rem">
      <UiField v-model="draft.name" label="Name" />
      <UiSelect v-model="draft.creditorId" label="Creditor" :options="factionOptions(null)" />
    </div>
    <div class="columns" style="--min: 9rem">
      <AmountField v-model="draft.cents" />
      <UiField v-model="draft.ratePpm" label="Monthly interest" :codec="percent" />
      <AmountField v-model="draft.paymentCents" label="Monthly payment" />
    </div>
    <UiCheck v-model="draft.posted" label="Pay the money into the fund now" />
    <p class="small muted">
      Clear this for a debt that the crew already owes. Either way, every member is liable for all of it.
    </p>
  </UiDialog>
</template>
