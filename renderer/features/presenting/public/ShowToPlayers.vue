<script setup lang="ts">
import { computed } from 'vue'
import type { Choice } from '@shared/players/scene'
import UiButton from '@renderer/ui/UiButton.vue'
import { showToPlayers } from './presenting'

const { choice } = defineProps<{ choice: Choice }>()
const action = computed(() => showToPlayers(choice))
</script>

<template>
  <UiButton kind="quiet" :icon="action.icon" :label="action.label" @click="() => action.run()" />
</template>
