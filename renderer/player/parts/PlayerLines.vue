<script setup lang="ts">
import type { ListedLine } from '@shared/journal/players'
import MarkdownView from '@renderer/ui/markdown/MarkdownView.vue'
import { usePageContext } from '../context'
import NewMark from './NewMark.vue'

defineProps<{ lines: readonly ListedLine[] }>()
const { isNew, openWebLink } = usePageContext()
</script>

<template>
  <ul class="plain stack tight">
    <li v-for="(line, index) in lines" :key="index" class="row">
      <MarkdownView
        v-if="line.kind === 'noteWritten'"
        class="callout accent grow"
        :text="line.illustrated?.text ?? line.text"
        :reading="{ openWebLink, picture: (id) => line.illustrated?.pictures[Number(id)] }"
      />
      <p v-else class="prose grow">{{ (line.fact?.kind === 'fight' && line.fact.text) || line.text }}</p>
      <NewMark :mark="isNew(line) && 'New'" />
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 7px;
}
</style>
