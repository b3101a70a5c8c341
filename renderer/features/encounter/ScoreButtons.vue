<script setup lang="ts">
import { computed } from 'vue'
import type { RollKind } from '@shared/encounter/kinds'
import type { CrewSheet } from '@shared/crews/sheet'
import { numberText } from '@shared/core/text/format'
import { ROLL_LABELS } from '@shared/encounter/text/rolls'
import { type Score, scoreText } from '@shared/crews/text/scores'
import { useCampaign } from '@renderer/stores/campaign'
import { openRoll } from './public/openRoll'

const { sheet } = defineProps<{ sheet: CrewSheet }>()
const campaign = useCampaign()

interface Tile extends ReturnType<typeof scoreText> {
  kind: RollKind
  label: string
}

const tileOf = (kind: Score & RollKind, label: string = ROLL_LABELS[kind]): Tile => ({
  kind,
  label,
  ...scoreText(sheet, kind, campaign.words),
})

const scores = computed((): Tile[] => [
  ...(['st', 'dx', 'iq', 'ht', 'will', 'dodge', 'thrust', 'swing'] as const).map((kind) => tileOf(kind)),
  // Without its unit, to fit the row.
  { ...tileOf('basicLift'), value: numberText(sheet.basicLift.value) },
  { ...tileOf('will', 'Fright'), kind: 'fright' },
  tileOf('psionic', 'Psi'),
  { kind: 'specialist', label: 'Skill', value: '…', arithmetic: 'One specialist leads, and the rest assist' },
])
</script>

<template>
  <div class="scores">
    <button
      v-for="{ kind, label, value, arithmetic } in scores"
      :key="kind"
      type="button"
      :data-tip="arithmetic"
      @click="openRoll(sheet.condition.crew.id, kind)"
    >
      <span class="name">{{ label }}</span> <b>{{ value }}</b>
    </button>
  </div>
</template>

<style scoped>
.scores {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
}

button {
  display: grid;
  flex: 1 1 auto;
  padding: 2px 3px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--sunken);
  color: var(--text);
  line-height: 1.2;
  white-space: nowrap;

  &:nth-child(-n + 6) {
    flex-basis: 15%;
  }

  &:hover:not([aria-disabled]) {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
}

.name {
  color: var(--muted);
  font-size: 0.76rem;
  font-weight: 600;
}

b {
  font: 600 1.15rem / 1.2 var(--font-display);
}

:nth-child(n + 7) > b {
  font-size: 0.95rem;
}
</style>
