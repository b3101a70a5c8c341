<script setup lang="ts">
import 'uplot/dist/uPlot.min.css'
import { useElementSize, usePreferredDark } from '@vueuse/core'
import UPlot from 'uplot'
import { computed, onWatcherCleanup, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import type { BalancePoint } from '@shared/money/ledger'
import { useCampaign } from '@renderer/stores/campaign'
import { theme } from '@renderer/ui/theme'

const { past, ahead } = defineProps<{ past: BalancePoint[]; ahead: BalancePoint[] }>()
const campaign = useCampaign()
const frame = useTemplateRef<HTMLElement>('frame')
const { width, height } = useElementSize(frame)
const dark = usePreferredDark()

const points = computed(() => [...past, ...ahead])
const pointed = shallowRef<number | null>(null)
const readout = computed(() => {
  const index = pointed.value ?? points.value.length - 1
  const { month, cents } = points.value[index] as BalancePoint
  return `${campaign.words.month(month)}${index < past.length ? '' : ', forecast'}: ${campaign.words.money(cents)}`
})

/** A canvas cannot read the design tokens, so the page resolves each one for it. */
function colorOf(element: HTMLElement, token: string): string {
  element.style.color = `var(--${token})`
  return getComputedStyle(element).color
}

function optionsFor(element: HTMLElement): UPlot.Options {
  const { words } = campaign
  const [accent, soft, line, muted] = ['accent', 'accent-soft', 'line', 'muted'].map((token) =>
    colorOf(element, token),
  )
  const axis = {
    stroke: muted,
    font: `12px ${getComputedStyle(element).fontFamily}`,
    ticks: { show: false },
    grid: { stroke: line, width: 1 },
  }
  const amountText = (cents: number): string => words.money(Math.round(cents)).replace(/\.00$/, '')
  return {
    width: width.value,
    height: height.value,
    padding: [8, 44, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false },
      y: { range: (_, min, max) => [Math.min(0, min * 1.1), Math.max(max * 1.1, 1000)] },
    },
    axes: [
      {
        ...axis,
        size: 26,
        space: 115,
        incrs: [1, 2, 3, 6, 12, 24, 60, 120, 600, 6000, 60_000],
        values: (_, months) => months.map(words.month),
      },
      {
        ...axis,
        size: (_, labels) => 20 + 7.5 * Math.max(0, ...(labels ?? []).map((each) => each.length)),
        values: (_, amounts) => amounts.map(amountText),
      },
    ],
    series: [
      {},
      { stroke: accent, fill: soft, width: 2, points: { show: false } },
      { stroke: accent, width: 2, dash: [6, 5], points: { show: false } },
    ],
    hooks: { setCursor: [({ cursor }) => (pointed.value = cursor.idx ?? null)] },
  }
}

// The colors are resolved anew whenever the theme may have changed.
watchPostEffect(() => {
  if (!frame.value || width.value === 0) return
  frame.value.dataset.drawnFor = `${theme.value} ${dark.value}`
  const data: UPlot.AlignedData = [
    points.value.map(({ month }) => month),
    points.value.map(({ cents }, index) => (index < past.length ? cents : null)),
    points.value.map(({ cents }, index) => (index < past.length - 1 ? null : cents)),
  ]
  const plot = new UPlot(optionsFor(frame.value), data, frame.value)
  onWatcherCleanup(() => plot.destroy())
})
</script>

<template>
  <p class="small numeric readout">{{ readout }}</p>
  <div ref="frame" class="frame" role="img" aria-label="The fund’s balance by month, with its forecast" />
</template>

<style scoped>
.readout {
  height: 20px;
  font-weight: 600;
}

.frame {
  height: calc(100% - 20px);
  overflow: hidden;
}
</style>
