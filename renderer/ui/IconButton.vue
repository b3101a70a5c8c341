<script setup lang="ts">
import type { Action } from './actions'
import UiButton from './UiButton.vue'

/** An action as its icon alone, for a row or a card. */
defineProps<{ action: Action }>()
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="action.icon"
    :label="action.label.replace('…', '')"
    :why="action.why"
    @click="() => action.run()"
  />
</template>
