<script setup lang="ts">
import { Swords } from '@lucide/vue'
import type { Crew } from '@shared/crews/schema'
import UiButton from '@renderer/ui/UiButton.vue'
import { openAttack } from '../public/openAttack'
import RepeatButton from './RepeatButton.vue'

defineProps<{ crew: Crew; isTurn?: boolean; slim?: boolean }>()
</script>

<template>
  <UiButton
    :kind="isTurn ? 'primary' : 'plain'"
    :icon="Swords"
    :data-turn="isTurn || undefined"
    @click="openAttack(crew)"
    >Attack</UiButton
  >
  <RepeatButton :crew :slim />
</template>
