<script setup lang="ts">
// Stands beside a text that is meant for the players, and says so if they are not shown it.
import { inject } from 'vue'
import { HELD_BACK_NOTICE } from './heldBack'

defineProps<{
  text: string
  /** Starts the sentence: "The description". */
  what?: string
  /** The record that the text belongs to. Nothing is said while that is Secret. */
  ownerId?: string
  /** An icon alone, for a table. */
  compact?: boolean
}>()
const notice = inject(HELD_BACK_NOTICE, null)
</script>

<template>
  <component :is="notice" v-if="notice && text" v-bind="$props" />
</template>
