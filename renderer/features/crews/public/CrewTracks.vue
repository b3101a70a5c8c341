<script setup lang="ts">
import type { CrewCondition, TrackName } from '@shared/crews/condition'
import { isPast } from '@shared/encounter/injury'
import { numberText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { arithmeticText } from '@shared/crews/text/terms'
import { useCampaign } from '@renderer/stores/campaign'
import UiMeter from '@renderer/ui/UiMeter.vue'

const { condition } = defineProps<{
  condition: CrewCondition
  /** Smaller figures, and no labels under the marks. */
  slim?: boolean
}>()
const campaign = useCampaign()

const HALF = { at: 1 / 2, label: '½' }
// Set with a fraction slash, since the font has no sign for a third.
const MARKS = { hp: [{ at: 1 / 3, label: '1⁄3' }, HALF], fp: [], sp: [HALF] }
const MEANING: Record<TrackName, string> = {
  hp: 'Under ½: one scale down. Under ⅓: rolls and Move are halved.',
  fp: 'At 0: no collective actions.',
  sp: 'At ½: self-control rolls. At 0: the crew dissolves.',
}

function toneOf(name: TrackName): 'good' | 'warn' | 'bad' {
  const { left, max } = condition[name]
  if (left <= 0 || (name === 'hp' && isPast(condition, 'third'))) return 'bad'
  return (name === 'hp' ? condition.wounded : left * 2 <= max.value) ? 'warn' : 'good'
}
</script>

<template>
  <div :class="['tracks', { slim }]">
    <div
      v-for="name in ['hp', 'fp', 'sp'] as const"
      :key="name"
      class="stack tight"
      tabindex="0"
      role="group"
      :aria-label="SCORE_LABELS[name]"
      :data-tip="`Maximum: ${arithmeticText(condition[name].max, campaign.words)}\n${MEANING[name]}`"
    >
      <p class="row nowrap tight">
        <span class="eyebrow grow">{{ SCORE_LABELS[name] }}</span>
        <b class="left">{{ numberText(condition[name].left) }}</b>
        <span class="muted">/ {{ numberText(condition[name].max.value) }}</span>
      </p>
      <UiMeter
        :label="`${SCORE_LABELS[name]} left`"
        :value="condition[name].left"
        :max="condition[name].max.value"
        :tone="toneOf(name)"
        :marks="MARKS[name]"
      />
    </div>
  </div>
</template>

<style scoped>
.tracks {
  display: grid;
  grid-template-columns: 1.6fr 1fr 1fr;
  gap: 16px;
}

.row {
  align-items: baseline;
}

.left {
  font: 600 1.25rem/1.1 var(--font-display);
}

.slim {
  gap: 10px;

  .left {
    font-size: 1rem;
  }
}

.slim :deep(.marked) {
  margin-bottom: 0;
}

.slim :deep(.mark) {
  width: 2px;
  font-size: 0;
}
</style>
