<script setup lang="ts">
import { computed } from 'vue'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { sum } from '@shared/core/lists'
import { countText } from '@shared/core/text/format'
import { setMonthNames } from '@shared/time/commands/monthNames'
import { yearOf } from '@shared/time/dates'
import type { Calendar } from '@shared/time/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiCard from '@renderer/ui/UiCard.vue'
import UiField from '@renderer/ui/UiField.vue'
import CalendarFields from '../../campaigns/public/CalendarFields.vue'
import FestivalList from '../FestivalList.vue'
import LeapFields from '../LeapFields.vue'

const campaign = useCampaign()
const calendar = computed(() => campaign.state.campaign.calendar)
const year = computed(() => yearOf(calendar.value))
const length = computed(() => sum(year.value.monthDays, (days) => days))
const months = computed(() => calendar.value.monthNames.map((label, value) => ({ label, value })))

const save = (calendar: Calendar): Promise<void> => campaign.dispatch(editCampaign, { calendar })
const edit = (fields: Partial<Calendar>): Promise<void> => save({ ...calendar.value, ...fields })
</script>

<template>
  <div class="columns">
    <div class="stack">
      <UiCard
        title="Months"
        :subtitle="`Today is ${campaign.words.date(campaign.state.campaign.today)}. A month that you add first comes after today.`"
      >
        <CalendarFields
          :calendar
          :save
          :save-names="(monthNames) => campaign.dispatch(setMonthNames, { monthNames })"
        />
      </UiCard>
      <UiCard title="Festivals" subtitle="A festival names a day of a month, so it adds no upkeep.">
        <FestivalList :calendar :months :save="(festivals) => edit({ festivals })" />
      </UiCard>
    </div>
    <UiCard
      title="Days in each month"
      :subtitle="`A common year has ${countText(length, 'day')}. Today and all other dates keep their day.`"
    >
      <div class="lengths">
        <UiField
          v-for="({ label }, at) in months"
          :key="label"
          :model-value="year.monthDays[at] ?? 0"
          :label
          :codec="integer"
          :save="(days) => edit({ monthDays: year.monthDays.with(at, days) })"
        />
      </div>
      <LeapFields :leap="year.leap" :months :save="(leap) => edit({ leap })" />
    </UiCard>
  </div>
</template>

<style scoped>
.lengths {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
  align-items: start;
  gap: 8px;
  overflow-wrap: anywhere;
}
</style>
