<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES } from '@shared/crews/kinds'
import type { CrewSheet } from '@shared/crews/sheet'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { type Score, scoreText } from '@shared/crews/text/scores'
import { useCampaign } from '@renderer/stores/campaign'
import { openRoll } from '../encounter/public/openRoll'

const { sheet } = defineProps<{ sheet: CrewSheet }>()
const campaign = useCampaign()

interface Tile extends ReturnType<typeof scoreText> {
  kind: Score
  label: string
  roll: (() => unknown) | undefined
}

function tileOf(kind: Score, label: string): Tile {
  const fixed = kind === 'speed' || kind === 'move' || kind === 'dr'
  const roll = fixed ? undefined : (): unknown => openRoll(sheet.condition.crew.id, kind)
  return { kind, label, roll, ...scoreText(sheet, kind, campaign.words) }
}

const groups = computed(() => ({
  major: ATTRIBUTES.map((kind) => tileOf(kind, SCORE_LABELS[kind])),
  minor: [
    tileOf('speed', 'Speed'),
    tileOf('move', 'Move'),
    tileOf('dodge', 'Dodge'),
    tileOf('dr', 'DR'),
    tileOf('basicLift', 'Lift'),
    tileOf('psionic', 'Psionic'),
    tileOf('thrust', 'Thrust'),
    tileOf('swing', 'Swing'),
  ],
}))
</script>

<template>
  <div class="scores">
    <div v-for="(tiles, size) in groups" :key="size" :class="size">
      <component
        :is="tile.roll ? 'button' : 'div'"
        v-for="tile in tiles"
        :key="tile.kind"
        class="tile"
        tabindex="0"
        :data-score="tile.kind"
        :data-tip="tile.arithmetic"
        @click="tile.roll?.()"
      >
        <span class="eyebrow">{{ tile.label }}</span> <span class="value">{{ tile.value }}</span>
      </component>
    </div>
  </div>
</template>

<style scoped>
.scores,
.major,
.minor {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}

.major {
  flex: 1 1 27rem;
}

.minor {
  flex: 1 1 auto;
  gap: 0;
}

.tile {
  display: flex;
  flex: 1 1 auto;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  padding: 6px 8px;
  border-radius: var(--radius);
}

.value {
  font: 600 1.2rem/1.6 var(--font-display);
  white-space: nowrap;
}

.major .tile {
  flex-basis: 4.6rem;
  min-width: max-content;
  border-radius: 0;
  background: color-mix(in srgb, var(--paint) 18%, var(--surface));
  clip-path: polygon(0 0, calc(100% - 10px) 0, 100% 10px, 100% 100%, 10px 100%, 0 calc(100% - 10px));
  outline-offset: -3px;

  .eyebrow {
    color: inherit;
  }

  .value {
    font-size: 2.1rem;
    line-height: 1.1;
  }
}

button.tile:hover {
  background: var(--hover);
}
</style>
