<script setup lang="ts">
import { FastForward, Plus } from '@lucide/vue'
import { computed } from 'vue'
import { capitalized } from '@shared/core/text/format'
import { compareDates, isBefore } from '@shared/time/dates'
import type { GameDate } from '@shared/time/schema'
import { distanceText } from '@shared/time/text'
import ComingUp from '@renderer/features/overview/public/ComingUp.vue'
import { useCampaign } from '@renderer/stores/campaign'
import DayMarks from '@renderer/ui/DayMarks.vue'
import MonthGrid from '@renderer/ui/MonthGrid.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { newEventDialog, passTimeDialog } from './dialogs'
import DueVisibility from './DueVisibility.vue'
import { useDue } from './useDue'

const day = defineModel<GameDate>({ required: true })
const store = useCampaign()
const campaign = computed(() => store.state.campaign)

const month = (): number => day.value.month
const { due, open } = useDue(month, month)
const onDay = computed(() => due.value.filter(({ date }) => compareDates(date, day.value) === 0))
</script>

<template>
  <div class="month">
    <MonthGrid v-model="day" :calendar="campaign.calendar" :today="campaign.today" :marks="due" />
    <div class="stack">
      <UiCard
        :title="store.words.date(day)"
        :subtitle="capitalized(distanceText(campaign.calendar, campaign.today, day))"
      >
        <DayMarks v-if="onDay.length > 0" v-slot="{ mark }" :marks="onDay" :open
          ><DueVisibility :due="mark"
        /></DayMarks>
        <p v-else class="muted">Nothing is due on this day.</p>
        <UiButton :icon="Plus" @click="newEventDialog(day)">Add an event</UiButton>
        <UiButton v-if="isBefore(campaign.today, day)" :icon="FastForward" @click="passTimeDialog(day)"
          >Pass time to this day</UiButton
        >
      </UiCard>
      <UiCard title="Coming up"
        ><div class="ahead"><ComingUp /></div
      ></UiCard>
    </div>
  </div>
</template>

<style scoped>
.month {
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(14rem, 24%, 22rem);
  align-items: start;
  gap: var(--gap);
}

.ahead {
  margin: -6px -14px;
}
</style>
