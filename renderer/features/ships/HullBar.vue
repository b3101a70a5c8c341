<script setup lang="ts">
import { computed } from 'vue'
import UiMeter from '@renderer/ui/UiMeter.vue'
import type { Ship } from '@shared/ships/schema'
import { HULL_LINES, hullAtLine, isAtOrUnder } from '@shared/ships/morale/hull'
import { listText, numberText } from '@shared/core/text/format'

const { ship } = defineProps<{ ship: Ship; unmarked?: boolean }>()

const MARKS = HULL_LINES.map((line) => ({ at: line / 100, label: `${line}%` }))
const TONES = ['accent', 'warn', 'bad', 'bad'] as const

const tone = computed(() => TONES[HULL_LINES.filter((line) => isAtOrUnder(ship, line)).length])
const tip = computed(
  () => `Saves fire at ${listText(HULL_LINES.map((line) => numberText(hullAtLine(ship, line))))} hull`,
)
</script>

<template>
  <UiMeter
    :label="`Hull of ${ship.name}`"
    :value="ship.hull"
    :max="ship.maxHull"
    :tone
    :marks="unmarked ? [] : MARKS"
    :data-tip="tip"
  />
</template>
