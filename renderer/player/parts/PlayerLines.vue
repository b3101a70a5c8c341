<script setup lang="ts">
import type { ListedLine } from '@shared/journal/players'

defineProps<{ lines: readonly ListedLine[] }>()
</script>

<template>
  <ul class="plain stack tight">
    <li
      v-for="(line, index) in lines"
      :key="index"
      :class="['prose', { 'callout accent': line.kind === 'noteWritten' }]"
      v-text="line.text"
    />
  </ul>
</template>

<style scoped>
ul {
  gap: 7px;
}
</style>
