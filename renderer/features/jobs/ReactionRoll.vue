<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { THREE_DICE } from '@shared/core/successRoll'
import type { Reaction } from '@shared/jobs/commands/haggling'
import type { ReactionTerm } from '@shared/jobs/reactions'
import { addendsText, REACTION_LABELS, reactionArithmetic } from '@shared/jobs/text'
import { integer } from '@renderer/stores/codecs'
import { useStepResult } from '@renderer/stores/stepResult'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import DoneButton from '@renderer/ui/DoneButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

/** A dialog that rolls a reaction and shows it. `terms` are what is added before the GM's own modifier. */
const { terms, react } = defineProps<{
  title: string
  terms: readonly ReactionTerm[]
  react: (rolling: { modifier: number; typed?: number[] }) => Promise<Reaction>
}>()
const modifier = shallowRef(0)
const result = useStepResult<Reaction>()

const addends = computed(() =>
  addendsText(
    [...terms, { kind: 'modifier' as const, value: modifier.value }].filter(({ value }) => value !== 0),
  ),
)
const TONES = ['bad', 'bad', 'warn', '', 'good', 'good', 'good']

async function roll(typed?: number[]): Promise<void> {
  result.value = await react({ modifier: modifier.value, typed })
}
</script>

<template>
  <UiDialog :title>
    <div v-if="result" :class="['callout', TONES[result.band]]" role="status">
      <p class="figure">{{ REACTION_LABELS[result.band] }}</p>
      <p>Rolled {{ reactionArithmetic(result.terms) }}. <slot name="result" /></p>
    </div>
    <template v-else>
      <slot />
      <UiField v-model="modifier" label="Modifier" :codec="integer" />
      <p class="muted">{{ `3d6 ${addends}`.trim() }}. High is good.</p>
      <DiceEntry :request="THREE_DICE" :roll autofocus />
    </template>
    <template #actions><DoneButton :done="result !== undefined" /></template>
  </UiDialog>
</template>
