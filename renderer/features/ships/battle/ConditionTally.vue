<script setup lang="ts">
import { computed } from 'vue'
import { FEARS } from '@shared/ships/kinds'
import { groupBy } from '@shared/core/lists'
import { headcount, isActive } from '@shared/ships/morale/hands'
import type { Situation } from '@shared/ships/morale/situation'
import { roundsLeftText } from '@shared/ships/text/battle'
import { numberText } from '@shared/core/text/format'
import { FEAR_LABELS } from '@shared/ships/text/morale'
import { FEAR_TONES } from './fearTones'

const KINDS = [
  { kind: 'steady', label: 'steady', tone: 'good' },
  ...FEARS.map((kind) => ({ kind, label: FEAR_LABELS[kind], tone: FEAR_TONES[kind] })),
  { kind: 'down', label: 'down', tone: '' },
]

const { situation } = defineProps<{ situation: Situation }>()

const tally = computed(() => {
  const groups = groupBy(situation.hands, (each): string =>
    isActive(each) ? (each.fear?.kind ?? 'steady') : 'down',
  )
  return KINDS.flatMap(({ kind, label, tone }) => {
    const hands = groups.get(kind) ?? []
    const parts = [`${numberText(headcount(hands))} ${label}`, roundsLeftText(hands.filter(isActive))]
    return hands.length > 0 ? [{ kind, tone, text: parts.filter(Boolean).join(', ') }] : []
  })
})
</script>

<template>
  <ul class="row tight plain" aria-label="Conditions aboard">
    <li v-for="{ kind, tone, text } in tally" :key="kind" :class="['badge', tone]">{{ text }}</li>
  </ul>
</template>
