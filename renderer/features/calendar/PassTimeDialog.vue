<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { registry } from '@shared/campaign/registry'
import { refuse } from '@shared/core/refusal'
import { countText, numberText } from '@shared/core/text/format'
import { nextDue } from '@shared/time/ahead'
import { passTime } from '@shared/time/commands/pass'
import { addDays, daysBetween, firstDayOf } from '@shared/time/dates'
import { decisionsOf } from '@shared/time/due'
import { MOST_DAYS } from '@shared/time/kinds'
import type { GameDate } from '@shared/time/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Codec } from '@renderer/ui/codec'
import { closeOverlays } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import { afterPassing } from './public/afterPassing'
import PassPreview from './public/PassPreview.vue'
import DateField from './public/DateField.vue'

const { to } = defineProps<{ to?: GameDate }>()
const campaign = useCampaign()
const router = useRouter()
const { calendar, today } = campaign.state.campaign

const dayCount: Codec<number> = {
  ...integer,
  parse(text) {
    const count = integer.parse(text)
    return count >= 1 && count <= MOST_DAYS
      ? count
      : refuse(`Type a number from 1 to ${numberText(MOST_DAYS)}.`)
  },
}

const until = shallowRef(to ?? addDays(calendar, today, 1))
const days = computed({
  get: () => daysBetween(calendar, today, until.value),
  set: (count) => (until.value = addDays(calendar, today, count)),
})
const closing = shallowRef(false)
const decisions = computed(() => decisionsOf(registry, campaign.state))
const shortcuts = Object.entries({
  'A day': addDays(calendar, today, 1),
  'A week': addDays(calendar, today, 7),
  'To the next thing due': nextDue(registry, campaign.state)?.date ?? today,
  'To next month': firstDayOf(today.month + 1),
})

async function pass(): Promise<void> {
  const stop = await campaign.dispatch(passTime, { until: until.value, closing: closing.value })
  await afterPassing(router, stop)
}
</script>

<template>
  <UiDialog
    title="Pass time"
    width="40rem"
    :action-label="days > 0 ? `Pass ${countText(days, 'day')}` : 'Pass time'"
    :action="pass"
    :why="decisions[0]?.text ?? (days < 1 && 'Choose a day after today.')"
  >
    <p v-for="{ text, address, action } in decisions" :key="text" class="callout warn">
      {{ text }} <a :href="`#${address}`" @click="closeOverlays">{{ action }}</a>
    </p>
    <div class="columns" style="--min: 10rem">
      <UiField
        v-model="days"
        label="Days"
        :codec="dayCount"
        :hint="`Today is ${campaign.words.date(today)}.`"
      />
      <DateField v-model="until" label="Until" />
    </div>
    <div class="row">
      <UiButton v-for="[label, date] in shortcuts" :key="label" discards @click="until = date">{{
        label
      }}</UiButton>
    </div>
    <UiCheck
      v-if="until.month > today.month"
      v-model="closing"
      label="Close each month without stopping, unless a fund falls short"
    />
    <PassPreview v-if="days > 0 && days <= MOST_DAYS" :until :closing />
  </UiDialog>
</template>
