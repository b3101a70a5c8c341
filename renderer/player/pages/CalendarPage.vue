<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import { compareDates, isBefore } from '@shared/time/dates'
import { dateKey } from '@shared/time/days'
import { PLAYER_MONTHS } from '@shared/time/kinds'
import { dateText } from '@shared/time/text'
import DayMarks from '@renderer/ui/DayMarks.vue'
import MarkTimeline from '@renderer/ui/MarkTimeline.vue'
import MonthGrid from '@renderer/ui/MonthGrid.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()

const calendar = computed(() => state.campaign.calendar)
const today = computed(() => state.campaign.today)
const named = state.calendar.filter(({ title }) => title === chosen)
const day = shallowRef(
  (named.find(({ date }) => !isBefore(date, today.value)) ?? named.at(-1))?.date ?? today.value,
)
watch(
  () => dateKey(today.value),
  () => (day.value = today.value),
)
const onDay = computed(() => state.calendar.filter(({ date }) => compareDates(date, day.value) === 0))
const ahead = computed(() => state.calendar.filter(({ date }) => !isBefore(date, today.value)))
</script>

<template>
  <h1>Calendar</h1>
  <div class="calendar">
    <MonthGrid
      v-model="day"
      class="month"
      :calendar
      :today
      :marks="state.calendar"
      :months="[today.month - PLAYER_MONTHS.back, today.month + PLAYER_MONTHS.ahead]"
    />
    <div class="stack lists">
      <section v-if="onDay.length > 0" class="card stack">
        <h2>{{ dateText(calendar, day) }}</h2>
        <DayMarks :marks="onDay" />
      </section>
      <section class="card stack">
        <h2>Coming up</h2>
        <MarkTimeline :calendar :today :marks="ahead" with-today />
      </section>
    </div>
  </div>
</template>

<style scoped>
.calendar {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 20px;
}

.month {
  --day-height: max(4.4rem, 20cqh - 2.4rem);

  flex: 2 1 36rem;
}

.lists {
  flex: 1 1 24rem;
}
</style>
