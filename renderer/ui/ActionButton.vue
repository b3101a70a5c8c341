<script setup lang="ts">
import { type Action, plainLabel } from './actions'
import UiButton from './UiButton.vue'

defineProps<{
  action: Action
  /** Words only, to fit a narrow card. */
  compact?: boolean
}>()
</script>

<template>
  <UiButton :icon="compact ? undefined : action.icon" :why="action.why" @click="() => action.run()">
    {{ plainLabel(action) }}
  </UiButton>
</template>
