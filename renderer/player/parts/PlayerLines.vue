<script setup lang="ts">
import type { ListedLine } from '@shared/journal/players'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'

defineProps<{ lines: readonly ListedLine[] }>()
</script>

<template>
  <ul class="plain stack tight">
    <li v-for="({ kind, text }, index) in lines" :key="index">
      <MarkdownView v-if="kind === 'noteWritten'" class="callout accent" :text />
      <p v-else class="prose">{{ text }}</p>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 7px;
}
</style>
