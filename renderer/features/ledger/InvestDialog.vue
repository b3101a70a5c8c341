<script setup lang="ts">
import { shallowReactive } from 'vue'
import { invest } from '@shared/money/commands/investments'
import type { Crew } from '@shared/crews/schema'
import { DEFAULT_INVESTMENT_RATE } from '@shared/money/debts'
import { useCampaign } from '@renderer/stores/campaign'
import { percent } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import AmountField from './AmountField.vue'
import { fundHint } from './askAmount'

defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const draft = shallowReactive({ name: '', cents: 0, ratePpm: DEFAULT_INVESTMENT_RATE, posted: true })
</script>

<template>
  <UiDialog
    title="New investment"
    action-label="Invest"
    :action="() => campaign.dispatch(invest, { crewId: crew.id, ...draft })"
  >
    <UiField v-model="draft.name" label="Name" />
    <div class="columns" style="--min: 11rem">
      <AmountField v-model="draft.cents" :hint="fundHint(crew)" />
      <UiField v-model="draft.ratePpm" label="Monthly rate" :codec="percent" />
    </div>
    <UiCheck v-model="draft.posted" label="Pay for it from the fund now" />
    <p class="small muted">Clear this for an investment that the crew already holds.</p>
  </UiDialog>
</template>
