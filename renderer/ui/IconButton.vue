<script setup lang="ts">
import { type Action, plainLabel } from './actions'
import UiButton from './UiButton.vue'

/** An action as its icon alone, for a row or a card. */
defineProps<{ action: Action }>()
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="action.icon"
    :label="plainLabel(action)"
    :why="action.why"
    @click="() => action.run()"
  />
</template>
