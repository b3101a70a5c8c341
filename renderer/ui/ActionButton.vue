<script setup lang="ts">
import type { Action } from './actions'
import UiButton from './UiButton.vue'

defineProps<{
  action: Action
  /** Words only, to fit a narrow card. */
  compact?: boolean
}>()
</script>

<template>
  <UiButton :icon="compact ? undefined : action.icon" :why="action.why" @click="() => action.run()">
    {{ action.label.replace('…', '') }}
  </UiButton>
</template>
