<script setup lang="ts">
import { computed } from 'vue'
import type { Hands } from '@shared/ships/morale/hands'
import type { Situation } from '@shared/ships/morale/situation'
import { conditionNotes, downText } from '@shared/ships/text/battle'
import { countText } from '@shared/core/text/format'
import { FEAR_EFFECTS, FEAR_LABELS } from '@shared/ships/text/morale'
import { FEAR_TONES } from './fearTones'

const { hands } = defineProps<{ situation: Situation; hands: Hands }>()
const down = computed(() => downText(hands))
</script>

<template>
  <div class="condition">
    <b v-if="down">{{ down }}</b>
    <b v-else-if="hands.fear" :class="FEAR_TONES[hands.fear.kind]" :data-tip="FEAR_EFFECTS[hands.fear.kind]">
      {{ FEAR_LABELS[hands.fear.kind] }}, {{ countText(hands.fear.rounds, 'round') }}
    </b>
    <span v-else class="muted">Steady</span>
    <p class="notes truncate muted">{{ conditionNotes(situation, hands) }}</p>
  </div>
</template>

<style scoped>
.condition {
  line-height: 1.15;
}

b {
  font-weight: 600;
}

.notes {
  font-size: 0.76rem;
}
</style>
