<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import type { Fund } from '@shared/money/ledgerSchema'
import { dateOf } from '@shared/time/calendar'
import { useCampaign } from '@renderer/stores/campaign'
import { onResize } from '@renderer/ui/resizing'

const MONTHS = 12
const LEAST_HEIGHT = 130

/** What came in and went out in each recent month. It takes whatever room the entries leave. */
const { fund } = defineProps<{ fund: Fund; picked: number | null }>()
const campaign = useCampaign()

const room = useTemplateRef<HTMLElement>('room')
const hasRoom = shallowRef(false)
const measure = (): void => void (hasRoom.value = (room.value?.clientHeight ?? 0) >= LEAST_HEIGHT)
onResize(room, measure)

const bars = computed(() => {
  const { words } = campaign
  const { calendar, month: open } = campaign.state.campaign
  const first = Math.max(0, open + 1 - MONTHS)
  const recent = fund.months.filter(({ month }) => month >= first && month <= open)
  const most = Math.max(1, ...recent.flatMap(({ income, expense }) => [income, expense]))
  return Array.from({ length: open + 1 - first }, (_, index) => {
    const month = first + index
    const { income = 0, expense = 0 } = recent.find((each) => each.month === month) ?? {}
    return {
      month,
      name: calendar.monthNames[dateOf(calendar, month).monthOfYear],
      tip: `${words.month(month)}: ${words.money(income)} in, ${words.money(expense)} out`,
      heights: { in: `${(100 * income) / most}%`, out: `${(100 * expense) / most}%` },
    }
  })
})
</script>

<template>
  <div ref="room" class="room">
    <div
      v-if="hasRoom && fund.months.length > 0"
      class="card stack tight chart"
      role="img"
      aria-label="Chart of the money that came in and went out"
    >
      <p class="row small muted">
        <span class="eyebrow grow">Month by month</span>
        <span class="key in" />In <span class="key out" />Out
      </p>
      <div class="months grow" :style="{ '--months': MONTHS }">
        <div
          v-for="{ month, name, tip, heights } in bars"
          :key="month"
          :class="['month', { picked: month === picked }]"
          :data-tip="tip"
        >
          <span v-for="(height, side) in heights" :key="side" :class="['bar', side]" :style="{ height }" />
          <span class="small muted truncate name">{{ name }}</span>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.room {
  flex: 1 1 0;
  margin-top: calc(-1 * var(--gap));
  container-type: size;
}

.chart {
  height: min(100cqh - var(--gap), 22rem);
  margin-top: var(--gap);
  padding-block: 8px;
}

.months {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(var(--months), minmax(0, 1fr));
  min-height: 0;
}

.month {
  display: grid;
  grid-template: minmax(0, 1fr) auto / repeat(2, minmax(0, 1fr));
  align-items: end;
  gap: 2px;
  padding: 6px 2px 2px;
  border-radius: var(--radius);

  &.picked {
    background: var(--accent-soft);
  }
}

.bar {
  width: min(100%, 16px);
  min-height: 1px;
  border-radius: 3px 3px 0 0;
}

.key {
  width: 10px;
  height: 10px;
  border-radius: 2px;
}

.in {
  justify-self: end;
  background: var(--accent);
}

.out {
  background: color-mix(in srgb, var(--line-strong) 60%, transparent);
}

.name {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
