<script setup lang="ts">
import { succeeded } from '@shared/core/successRoll'
import type { SuccessRoll } from '@shared/core/successRollSchema'
import { rollText } from '@shared/core/text/dice'
import { numberText } from '@shared/core/text/format'
import { verdictText } from '@shared/core/text/successRoll'

defineProps<{ check: SuccessRoll }>()
</script>

<template>
  <p :class="['callout', succeeded(check) ? 'good' : 'bad']" role="status">
    <b class="figure">{{ verdictText(check) }}</b>
    <span class="dice">Rolled {{ rollText(check.roll) }} against {{ numberText(check.target) }}</span>
  </p>
</template>

<style scoped>
.dice {
  margin-left: 14px;
}
</style>
