<script setup lang="ts">
import { computed } from 'vue'
import { ATTRIBUTES } from '@shared/model/kinds'
import type { CrewSheet, SheetScore } from '@shared/rules/sheet'
import type { DamageKind } from '@shared/rules/strength'
import { numberText } from '@shared/text/format'
import { SCORE_LABELS } from '@shared/text/labels'
import { arithmeticText, damageArithmetic, damageText } from '@shared/text/terms'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import { useReadOnly } from '@renderer/ui/readOnly'
import RollDialog from '../encounter/public/RollDialog.vue'

interface Tile {
  kind: SheetScore | DamageKind
  label: string
  text: string
  arithmetic: string
}

const { sheet } = defineProps<{ sheet: CrewSheet }>()
const campaign = useCampaign()
const readOnly = useReadOnly()

function score(kind: SheetScore, label: string, text: string = numberText(sheet[kind].value)): Tile {
  return { kind, label, text, arithmetic: arithmeticText(sheet[kind], campaign.words) }
}

function damage(kind: DamageKind, label: string): Tile {
  return {
    kind,
    label,
    text: damageText(sheet[kind]),
    arithmetic: damageArithmetic(sheet[kind], campaign.words),
  }
}

const groups = computed(() => ({
  major: ATTRIBUTES.map((kind) => score(kind, SCORE_LABELS[kind])),
  minor: [
    score('speed', 'Speed', sheet.speed.value.toFixed(2)),
    score('move', 'Move'),
    score('dodge', 'Dodge'),
    score('basicLift', 'Lift', `${numberText(sheet.basicLift.value)} lb`),
    score('psionic', 'Psionic'),
    damage('thrust', 'Thrust'),
    damage('swing', 'Swing'),
  ],
}))

const canRoll = ({ kind }: Tile): boolean => !readOnly.value && kind !== 'speed' && kind !== 'move'

async function roll(tile: Tile): Promise<void> {
  if (canRoll(tile)) await openDialog(RollDialog, { crewId: sheet.condition.crew.id, kind: tile.kind })
}
</script>

<template>
  <div class="scores">
    <div v-for="(tiles, size) in groups" :key="size" :class="size">
      <component
        :is="canRoll(tile) ? 'button' : 'div'"
        v-for="tile in tiles"
        :key="tile.kind"
        class="tile"
        tabindex="0"
        :data-score="tile.kind"
        :data-tip="tile.arithmetic"
        @click="roll(tile)"
      >
        <span class="eyebrow">{{ tile.label }}</span> <span class="value">{{ tile.text }}</span>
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
  flex: 1 1 auto;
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
  min-width: 4.6rem;
  border-radius: 0;
  background: var(--accent-soft);
  clip-path: polygon(0 0, calc(100% - 10px) 0, 100% 10px, 100% 100%, 10px 100%, 0 calc(100% - 10px));
  outline-offset: -3px;

  .eyebrow {
    color: var(--accent);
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
