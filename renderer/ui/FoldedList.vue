<script setup lang="ts">
import { numberText } from '@shared/core/text/format'

const MOST = 200

defineProps<{ label: string; lines: readonly string[]; open?: boolean }>()
</script>

<template>
  <details v-if="lines.length" :open>
    <summary>{{ label }} ({{ numberText(lines.length) }})</summary>
    <ul class="small muted prose">
      <li v-for="(line, at) in lines.slice(0, MOST)" :key="at">{{ line }}</li>
      <li v-if="lines.length > MOST">And {{ numberText(lines.length - MOST) }} more.</li>
    </ul>
  </details>
</template>

<style scoped>
summary {
  width: fit-content;
  line-height: 24px;
  cursor: pointer;
}

ul {
  columns: 20rem;
  padding-left: 1.1rem;
  list-style: none;
}
</style>
