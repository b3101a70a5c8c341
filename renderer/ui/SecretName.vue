<script setup lang="ts">
import type { Visibility } from '@shared/players/kinds'
import VisibilityBadge from './VisibilityBadge.vue'

defineProps<{ visibility: Visibility }>()
</script>

<template>
  <span class="row nowrap tight">
    <span class="truncate"><slot /></span>
    <VisibilityBadge v-if="visibility !== 'open'" :visibility compact />
  </span>
</template>
