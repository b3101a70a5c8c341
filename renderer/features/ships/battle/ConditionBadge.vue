<script setup lang="ts">
import { computed } from 'vue'
import type { Hands } from '@shared/rules/morale/hands'
import type { Situation } from '@shared/rules/morale/situation'
import { conductText, downText } from '@shared/text/battle'
import { countText } from '@shared/text/format'
import { FEAR_EFFECTS, FEAR_LABELS } from '@shared/text/morale'
import { FEAR_TONES } from './fearTones'

const { hands } = defineProps<{ situation: Situation; hands: Hands }>()
const down = computed(() => downText(hands))
</script>

<template>
  <span v-if="down" class="badge">{{ down }}</span>
  <div v-else-if="hands.fear" class="row tight nowrap">
    <span :class="['badge', FEAR_TONES[hands.fear.kind]]" :data-tip="FEAR_EFFECTS[hands.fear.kind]">
      {{ FEAR_LABELS[hands.fear.kind] }}, {{ countText(hands.fear.rounds, 'round') }}
    </span>
    <span class="small muted truncate">{{ conductText(situation, hands) }}</span>
  </div>
  <span v-else class="small muted">Steady</span>
</template>
