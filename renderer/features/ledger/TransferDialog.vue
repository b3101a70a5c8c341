<script setup lang="ts">
import { shallowReactive } from 'vue'
import { transfer } from '@shared/money/commands/entries'
import type { Crew } from '@shared/crews/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import AmountField from './AmountField.vue'
import { fundHint } from './askAmount'

const { crew, others } = defineProps<{ crew: Crew; others: Crew[] }>()
const campaign = useCampaign()
const draft = shallowReactive({ toId: others[0]?.id ?? '', cents: 0, note: '' })
</script>

<template>
  <UiDialog
    :title="`Transfer from ${crew.name}`"
    action-label="Transfer"
    :action="() => campaign.dispatch(transfer, { fromId: crew.id, ...draft })"
  >
    <UiSelect v-model="draft.toId" label="To" :options="namedOptions(others)" />
    <AmountField v-model="draft.cents" :hint="fundHint(crew)" />
    <UiField v-model="draft.note" label="Note" hint="Only you see it, until you share it in the ledger." />
  </UiDialog>
</template>
