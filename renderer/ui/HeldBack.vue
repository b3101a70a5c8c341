<script setup lang="ts">
// Stands beside a text that is meant for the players, and says so if they are not shown it.
import { inject } from 'vue'
import { HELD_BACK } from './heldBack'

const { text, ownerId } = defineProps<{
  text: string
  /** Starts the sentence: "The description". */
  what?: string
  /** The record that the text belongs to. Nothing is said while that is Secret. */
  ownerId?: string
  /** An icon alone, for a table. */
  compact?: boolean
}>()
const parts = inject(HELD_BACK, null)
const held = parts?.useHeldBack(() => ({ text, ownerId }))
</script>

<template>
  <component :is="parts.notice" v-if="parts && held" :held :what :compact />
</template>
