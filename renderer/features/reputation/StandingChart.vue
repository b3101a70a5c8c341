<script setup lang="ts">
import { computed } from 'vue'
import { groupBy } from '@shared/core/lists'
import { dotted } from '@shared/core/text/sheet'
import { causeText, reputationText } from '@shared/standing/text'
import { useCampaign } from '@renderer/stores/campaign'
import { stepText, useHistory } from './history'

const props = defineProps<{ crewId: string; factionId: string; value: number }>()
const campaign = useCampaign()
const history = useHistory(() => props)

const heightOf = (value: number): number => 50 - value * 9

/** In percent. Every crew's chart spans the whole campaign, and the changes of one month share its width. */
const points = computed(() => {
  const { words, state } = campaign
  const changes = history.value.toReversed().sort((a, b) => a.month - b.month)
  const first = Math.min(0, changes[0]?.month ?? 0)
  const months = state.campaign.today.month - first + 1
  return [...groupBy(changes, ({ month }) => month)].flatMap(([month, lines]) =>
    lines.map((line, place) => ({
      x: (100 * (month - first + (place + 0.5) / lines.length)) / months,
      value: line.to,
      tip: dotted(words.month(month), stepText(line), line.cause && causeText(line.cause, words), line.note),
    })),
  )
})

/** Each value holds until the next change. A standing without a history has held all along. */
const spans = computed(() => {
  const starts = points.value.length > 0 ? points.value : [{ x: 0, value: props.value }]
  return starts.flatMap(({ x, value }, at) => {
    const next = starts[at + 1]
    if (value === null) return []
    const [y, end] = [heightOf(value), next?.x ?? 100]
    return {
      tone: value < 0 ? 'bad' : 'good',
      area: `M${x} 50V${y}H${end}V50Z`,
      line: `M${x} ${y}H${end}V${heightOf(next?.value ?? value)}`,
    }
  })
})

const summary = computed(() => {
  const values = points.value.length > 0 ? points.value : [props]
  return `History: ${values
    .slice(-12)
    .map(({ value }) => reputationText(value))
    .join(', ')}`
})
</script>

<template>
  <div class="chart" role="img" :aria-label="summary">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="zero" d="M0 50H100" />
      <g v-for="({ tone, area, line }, at) in spans" :key="at">
        <path :class="['area', tone]" :d="area" />
        <path class="line" :d="line" />
      </g>
    </svg>
    <span
      v-for="({ x, value: to, tip }, at) in points"
      :key="at"
      :style="{ left: `${x}%`, top: `${heightOf(to ?? 0)}%` }"
      :data-tip="tip"
    />
  </div>
</template>

<style scoped>
.chart {
  position: relative;
  height: 52px;
  border-radius: var(--radius);
  background: var(--sunken);
}

svg {
  position: absolute;
  width: 100%;
  height: 100%;
}

path {
  fill: none;
  vector-effect: non-scaling-stroke;
}

.zero {
  stroke: var(--line-strong);
  stroke-dasharray: 2 3;
}

.area {
  fill: var(--tone);
  opacity: 0.28;
}

.line {
  stroke: var(--muted);
  stroke-width: 1.5;
}

span {
  position: absolute;
  width: 17px;
  height: 17px;
  border: 5px solid transparent;
  border-radius: 50%;
  background: var(--text) padding-box;
  translate: -50% -50%;
}
</style>
