<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, nextTick, useTemplateRef } from 'vue'
import { LIMITS } from '@shared/core/limits'
import { addDays, compareDates, daysIn, fitted } from '@shared/time/dates'
import { bundled, byDay, dateKey } from '@shared/time/days'
import type { Mark } from '@shared/time/due'
import type { Calendar, GameDate } from '@shared/time/schema'
import { dateText, monthText } from '@shared/time/text'
import { DUE_ART } from './dueArt'
import UiButton from './UiButton.vue'

const {
  calendar,
  today,
  marks,
  months = [-LIMITS.months, LIMITS.months],
} = defineProps<{
  calendar: Calendar
  today: GameDate
  marks: readonly Mark[]
  /** The first and last month that can be shown. */
  months?: [number, number]
}>()
/** The chosen day. Its month is the one shown. */
const chosen = defineModel<GameDate>({ required: true })

const SHOWN = 3
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 }
const grid = useTemplateRef<HTMLElement>('grid')
const month = computed(() => chosen.value.month)

const days = computed(() => {
  const marked = byDay(marks)
  return Array.from({ length: daysIn(calendar, month.value) }, (_, at) => {
    const date = { month: month.value, day: at + 1 }
    const bundles = bundled(marked.get(dateKey(date)) ?? [])
    const shown = bundles.slice(0, bundles.length > SHOWN ? SHOWN - 1 : SHOWN)
    const label = [dateText(calendar, date), ...bundles.map(({ title }) => title)].join(', ')
    return { date, label, shown, more: bundles.length - shown.length, order: compareDates(date, today) }
  })
})

function choose(date: GameDate): void {
  if (date.month >= months[0] && date.month <= months[1]) chosen.value = fitted(calendar, date)
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const step = STEPS[event.key]
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return
  event.preventDefault()
  choose(addDays(calendar, chosen.value, step))
  await nextTick()
  grid.value?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus()
}
</script>

<template>
  <div class="stack">
    <div class="row nowrap">
      <h2 class="grow truncate" aria-live="polite">{{ monthText(calendar, month) }}</h2>
      <UiButton
        :icon="ChevronLeft"
        label="Previous month"
        :why="month <= months[0] && 'The calendar starts here.'"
        repeats
        @click="choose({ ...chosen, month: month - 1 })"
      />
      <UiButton @click="choose(today)">Today</UiButton>
      <UiButton
        :icon="ChevronRight"
        label="Next month"
        :why="month >= months[1] && 'The calendar ends here.'"
        repeats
        @click="choose({ ...chosen, month: month + 1 })"
      />
    </div>
    <div ref="grid" class="days" role="group" aria-label="Days" @keydown="onKey">
      <button
        v-for="{ date, label, shown, more, order } in days"
        :key="date.day"
        type="button"
        :class="['day', { past: order < 0 }]"
        :aria-label="label"
        :aria-current="order === 0 ? 'date' : undefined"
        :aria-pressed="date.day === chosen.day"
        :tabindex="date.day === chosen.day ? 0 : -1"
        @click="choose(date)"
      >
        <b class="number">{{ date.day }}</b>
        <span v-for="({ kind, title }, at) in shown" :key="at" :class="['mark', DUE_ART[kind].tone]">
          <component :is="DUE_ART[kind].icon" /><span class="truncate">{{ title }}</span>
        </span>
        <span v-if="more > 0" class="more small muted">{{ more }} more</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.days {
  display: grid;
  grid-template-columns: repeat(7, minmax(0, 1fr));
  grid-auto-rows: minmax(var(--day-height, max(6.3rem, 20vh - 52px)), auto);
  gap: 4px;
}

.day {
  display: flex;
  flex-direction: column;
  gap: 2px;
  min-width: 0;
  padding: 3px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
  text-align: left;

  &.past {
    background: transparent;
    color: var(--muted);
  }

  &:hover {
    border-color: var(--line-strong);
  }

  &[aria-pressed='true'] {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
}

.number {
  align-self: start;
  min-width: 22px;
  padding: 0 4px;
  border-radius: 10px;
  font-family: var(--font-display);
  text-align: center;

  [aria-current] > & {
    background: var(--accent);
    color: var(--on-accent);
  }
}

.mark {
  display: flex;
  align-items: center;
  gap: 3px;
  width: 100%;
  padding: 0 3px;
  border-radius: 4px;
  background: var(--tone-soft, var(--hover));
  font-size: 0.8rem;

  svg.lucide {
    width: 12px;
    height: 12px;
  }
}

/* A mark that has its day to itself may take two lines. */
.number + .mark:last-child .truncate {
  display: -webkit-box;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
  white-space: normal;
}

.more {
  padding-left: 4px;
}

/* A phone has room for a mark's sign alone. */
@media (width < 640px) {
  .days {
    --day-height: 3.4rem;
  }

  .day {
    flex-flow: row wrap;
    align-content: start;
  }

  .number {
    margin-right: 40%;
  }

  .mark {
    width: auto;
    padding: 2px;
  }

  .mark .truncate,
  .number + .mark:last-child .truncate,
  .more {
    display: none;
  }
}
</style>
