<script setup lang="ts">
import type { Ship } from '@shared/ships/schema'
import { numberText } from '@shared/core/text/format'

defineProps<{ ship: Ship }>()
</script>

<template>
  <p class="nowrap">
    <span class="figure">{{ numberText(ship.hull) }}</span>
    <span class="small muted">&nbsp;/ {{ numberText(ship.maxHull) }}</span>
  </p>
</template>
