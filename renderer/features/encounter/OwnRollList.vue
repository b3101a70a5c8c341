<script setup lang="ts">
import { computed } from 'vue'
import { type OwnRoll, requestFor } from '@shared/encounter/ownRolls'
import { countText, headsText, numberText } from '@shared/core/text/format'
import { MOST_NAMES } from '@shared/encounter/text/rolls'
import { successChanceText } from '@shared/core/text/successRoll'

const { rolls } = defineProps<{ rolls: readonly OwnRoll[]; fright: boolean }>()
const unlisted = computed(() => requestFor(rolls.slice(MOST_NAMES)).times ?? 0)
</script>

<template>
  <ol class="plain small rolls" aria-label="Rolls, in the order to type them" tabindex="0">
    <li
      v-for="({ person, target, against }, index) in rolls.slice(0, MOST_NAMES)"
      :key="index"
      class="row nowrap"
    >
      <span class="grow truncate"
        >{{ headsText(person.name, person.count) }}{{ against && `: ${against}` }}</span
      >
      <b>{{ numberText(target) }}</b>
      <span class="chance numeric muted">{{ successChanceText(target, fright) }}</span>
    </li>
    <li v-if="unlisted > 0" class="muted">And {{ countText(unlisted, 'more roll') }}, in roster order.</li>
  </ol>
</template>

<style scoped>
.rolls {
  max-height: 7.6rem;
  overflow: auto;
}

.chance {
  width: 3.2rem;
}
</style>
