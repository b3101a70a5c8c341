<script setup lang="ts">
import type { Ship } from '@shared/model/ship'
import { numberText } from '@shared/text/format'

defineProps<{ ship: Ship }>()
</script>

<template>
  <p class="nowrap">
    <span class="figure">{{ numberText(ship.hull) }}</span>
    <span class="small muted">&nbsp;/ {{ numberText(ship.maxHull) }}</span>
  </p>
</template>
