<script setup lang="ts">
import type { CrewCondition } from '@shared/crews/condition'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { healthActions } from './healthActions'

defineProps<{
  condition: CrewCondition
  /** Words only, to fit a narrow card. */
  compact?: boolean
}>()
</script>

<template>
  <div class="row tight">
    <ActionButton v-for="action in healthActions(condition)" :key="action.label" :action :compact />
    <slot />
  </div>
</template>
