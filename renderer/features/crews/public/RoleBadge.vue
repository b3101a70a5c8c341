<script setup lang="ts">
import { Handshake, Star, Swords } from '@lucide/vue'
import { usualSide } from '@shared/core/sides'
import type { CrewRole } from '@shared/crews/kinds'
import { ROLE_LABELS } from '@shared/crews/text/labels'

defineProps<{ role: CrewRole }>()
const ICONS = { party: Star, allied: Handshake, opposition: Swords }
</script>

<template>
  <span :class="['badge', role === 'party' ? 'accent' : `sided side-${usualSide({ role })}`]">
    <component :is="ICONS[role]" />{{ ROLE_LABELS[role] }}
  </span>
</template>

<style scoped>
.sided {
  --tone: var(--side);
  --tone-soft: var(--side-soft);
}
</style>
