<script setup lang="ts">
import { Minus, Shield, Skull } from '@lucide/vue'
import { type Side, SIDE_LABELS } from '@shared/core/sides'

defineProps<{ side: Side }>()
const ICONS = { friendly: Shield, neutral: Minus, hostile: Skull }
</script>

<template>
  <span :class="['badge', `side-${side}`]"><component :is="ICONS[side]" />{{ SIDE_LABELS[side] }}</span>
</template>

<style scoped>
.badge {
  background: var(--side-soft);
  color: var(--side);
}
</style>
