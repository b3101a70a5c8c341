<script setup lang="ts" generic="Item extends Mark">
import { computed, shallowRef } from 'vue'
import { compareDates } from '@shared/time/dates'
import { byDay, dateKey } from '@shared/time/days'
import type { Mark } from '@shared/time/due'
import type { Calendar, GameDate } from '@shared/time/schema'
import { distanceText, shortDateText } from '@shared/time/text'
import DayMarks from './DayMarks.vue'
import UiButton from './UiButton.vue'

const { marks, today, withToday } = defineProps<{
  calendar: Calendar
  today: GameDate
  marks: readonly Item[]
  open?: (mark: Item) => unknown
  /** Lists today even if it holds nothing. */
  withToday?: boolean
}>()

const BATCH = 20
const shown = shallowRef(BATCH)
const days = computed(() => {
  const marked = byDay(marks)
  if (withToday && !marked.has(dateKey(today))) marked.set(dateKey(today), [])
  return [...marked]
    .map(([key, marks]) => ({ key, marks, date: marks[0]?.date ?? today }))
    .sort((a, b) => compareDates(a.date, b.date))
})
</script>

<template>
  <ol class="plain">
    <li
      v-for="day in days.slice(0, shown)"
      :key="day.key"
      :aria-current="day.key === dateKey(today) ? 'date' : undefined"
    >
      <p class="when">
        <b>{{ shortDateText(calendar, day.date, today) }}</b>
        <span class="small muted">{{ distanceText(calendar, today, day.date) }}</span>
      </p>
      <div class="what">
        <DayMarks v-if="day.marks.length > 0" v-slot="{ mark }" :marks="day.marks" :open
          ><slot :mark
        /></DayMarks>
        <p v-else class="muted">Nothing is due today.</p>
      </div>
    </li>
  </ol>
  <UiButton v-if="days.length > shown" @click="shown += BATCH * 5">Show more days</UiButton>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 9.5rem minmax(0, 1fr);
}

.when {
  display: grid;
  align-content: start;
  padding: 2px 14px 8px 0;
  line-height: 1.3;
  text-align: right;
}

.what {
  position: relative;
  padding: 0 0 10px 16px;
  border-left: 2px solid var(--line);

  &::before {
    content: '';
    position: absolute;
    top: 7px;
    left: -6px;
    width: 10px;
    height: 10px;
    border: 2px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
  }

  [aria-current] > &::before {
    border-color: var(--accent);
    background: var(--accent);
  }
}
</style>
