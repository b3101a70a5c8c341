<script setup lang="ts">
import { type Side, SIDE_LABELS } from '@shared/core/sides'

defineProps<{ side: Side }>()
</script>

<template>
  <b :class="['badge winner', `side-${side}`]">{{ SIDE_LABELS[side] }} side holds the field</b>
</template>

<style scoped>
.winner {
  background: var(--side-soft);
  color: var(--side);
}
</style>
