<script setup lang="ts">
import { computed } from 'vue'
import type { BalancePoint } from '@shared/money/ledger'
import { FORECAST_MONTHS } from '@shared/money/upkeep/forecast'

const { past, ahead } = defineProps<{ past: BalancePoint[]; ahead: BalancePoint[] }>()

const shape = computed(() => {
  const amounts = [0, ...[...past, ...ahead].map((point) => point.cents)]
  const [low, high] = [Math.min(...amounts), Math.max(...amounts)]
  const now = past.at(-1)?.month ?? 0
  const x = (month: number): number => 50 + ((month - now) * 50) / FORECAST_MONTHS
  const y = (cents: number): number => 96 - ((cents - low) * 92) / (high - low || 1)
  const line = (points: BalancePoint[]): string =>
    points.map(({ month, cents }) => `${x(month)},${y(cents)}`).join(' ')
  const area = `${x(past[0]?.month ?? 0)},${y(0)} ${line(past)} 50,${y(0)}`
  return { zero: y(0), area, past: line(past), ahead: line([...past.slice(-1), ...ahead]) }
})
</script>

<template>
  <div data-tip="The fund over the past year, then its forecast, dashed">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      <polygon :points="shape.area" />
      <line x2="100" :y1="shape.zero" :y2="shape.zero" />
      <polyline :points="shape.past" />
      <polyline :points="shape.ahead" stroke-dasharray="3 3" />
    </svg>
  </div>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 38px;

  * {
    vector-effect: non-scaling-stroke;
  }
}

polygon {
  fill: var(--accent-soft);
}

line {
  stroke: var(--line);
}

polyline {
  fill: none;
  stroke: var(--accent);
  stroke-width: 1.5;
  stroke-linejoin: round;
}
</style>
