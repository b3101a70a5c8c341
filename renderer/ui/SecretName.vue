<script setup lang="ts">
import type { Visibility } from '@shared/players/kinds'
import VisibilityBadge from './VisibilityBadge.vue'

defineProps<{ visibility: Visibility }>()
</script>

<template>
  <span class="row nowrap tight">
    <span class="truncate"><slot /></span>
    <VisibilityBadge :visibility compact />
  </span>
</template>
