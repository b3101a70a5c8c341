<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { CloseRequest } from '@shared/money/commands/close'
import { clamp } from '@shared/core/lists'
import type { Books } from '@shared/money/upkeep/books'
import { MOST_MONTHS, monthsAllCanPay } from '@shared/money/upkeep/forecast'
import { listText } from '@shared/core/text/format'
import AdvanceLimit from '@renderer/features/factions/public/AdvanceLimit.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { funds } = defineProps<{ funds: Books[]; close: (request: CloseRequest) => Promise<void> }>()
const campaign = useCampaign()
const { month } = campaign.state.campaign
const reopened = campaign.state.reopenings.size
const count = shallowRef(Math.min(reopened, MOST_MONTHS) || 3)
const goOn = shallowRef(false)

const outlook = computed(() => {
  const { words } = campaign
  const wanted = clamp(count.value, 1, MOST_MONTHS)
  const paid = monthsAllCanPay(funds, wanted)
  if (paid === wanted)
    return {
      tone: 'good',
      text: `${reopened > 0 ? 'No new shortfall arises' : 'Every crew can pay'} through ${words.month(month + wanted - 1)}.`,
    }
  const short = funds.filter((books) => monthsAllCanPay([books], paid + 1) === paid)
  const then = goOn.value
    ? `Upkeep will go on through ${words.month(month + wanted - 1)}.`
    : paid > 0
      ? 'That month will stay open for you to settle.'
      : 'Settle that first, or go on through shortfalls.'
  const names = listText(
    short.map((books) => words.name(books.fundId)),
    3,
  )
  return { tone: 'warn', text: `${names} will fall short in ${words.month(month + paid)}. ${then}` }
})
</script>

<template>
  <UiDialog
    title="Advance several months"
    action-label="Advance"
    :action="() => close({ month, count, stopAtShortfall: !goOn })"
  >
    <UiField
      v-model="count"
      label="Months to close"
      :codec="integer"
      :hint="
        reopened > 0
          ? 'Each reopened month keeps its own lines and your changes to them.'
          : `Your changes to the preview hold for ${campaign.words.month(month)} alone.`
      "
    />
    <UiCheck v-model="goOn" label="Go on through shortfalls" />
    <p :class="['callout', outlook.tone]" aria-live="polite">{{ outlook.text }}</p>
    <AdvanceLimit :count="clamp(count, 1, MOST_MONTHS)" />
  </UiDialog>
</template>
