<script setup lang="ts">
import { computed } from 'vue'
import { FEARS } from '@shared/model/shipKinds'
import { groupBy } from '@shared/rules/collections'
import { headcount, isActive } from '@shared/rules/morale/hands'
import type { Situation } from '@shared/rules/morale/situation'
import { roundsLeftText } from '@shared/text/battle'
import { numberText } from '@shared/text/format'
import { FEAR_LABELS } from '@shared/text/morale'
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
