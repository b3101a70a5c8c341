<script setup lang="ts">
import { computed, watch } from 'vue'
import type { RollResult } from '@shared/encounter/commands/rolls'
import type { Id } from '@shared/core/fields'
import { numberText } from '@shared/core/text/format'
import ApplyDamage from './ApplyDamage.vue'
import CheckVerdict from './CheckVerdict.vue'
import EventLog from './EventLog.vue'
import type { TailLine } from '@renderer/features/journal/public/journalTail'
import { focusOwed } from './focusOwed'
import OwedPrompt from './OwedPrompt.vue'

const { result, news } = defineProps<{ crewId: Id; result: RollResult; news: readonly TailLine[] }>()

/** The crew that the damage went to, whose prompts then follow here. */
const struckId = computed(
  () => news.map(({ event }) => event).find((event) => event.kind === 'crewHit')?.crewId,
)
watch(struckId, (crewId) => crewId && focusOwed(crewId))

/** The headline already tells the roll itself. */
const lines = computed(() => news.slice(result.check ? 1 : 0))
</script>

<template>
  <CheckVerdict v-if="result.check" :check="result.check" />
  <p v-else-if="result.damage !== undefined" class="callout accent" role="status">
    <b class="figure">{{ numberText(result.damage) }} damage</b>
  </p>
  <p v-else-if="result.each" :class="['callout', result.each.failed > 0 ? 'warn' : 'good']" role="status">
    <b class="figure">{{ numberText(result.each.failed) }} of {{ numberText(result.each.heads) }} failed</b>
  </p>
  <EventLog v-if="lines.length > 0" :lines />
  <ApplyDamage v-if="result.damage && !struckId" :attacker-id="crewId" :damage="result.damage" />
  <OwedPrompt :crew-id="struckId ?? crewId" />
</template>
