<script setup lang="ts">
import { computed } from 'vue'
import type { Side } from '@shared/vault/kinds'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { SIDE_OPTIONS } from './sides'

const { here, arriving } = defineProps<{ path: string; here: string; arriving: string }>()
const side = defineModel<Side | null>({ required: true })

const MOST_LINES = 6

function onlyIn(text: string, other: string): string {
  const shared = new Set(other.split('\n'))
  const lines = text.split('\n').filter((line) => line.trim() && !shared.has(line))
  return [...lines.slice(0, MOST_LINES), ...(lines.length > MOST_LINES ? ['…'] : [])].join('\n')
}

const differences = computed(() => ({
  'Only in Crewbook': onlyIn(here, arriving),
  'Only in the file': onlyIn(arriving, here),
}))
</script>

<template>
  <li class="card stack tight">
    <div class="row nowrap">
      <strong class="grow truncate">{{ path }}</strong>
      <UiSelect v-model="side" :label="`Text of ${path}`" :options="SIDE_OPTIONS" hide-label />
    </div>
    <div class="sides small">
      <div v-for="(lines, label) in differences" :key="label">
        <p class="eyebrow">{{ label }}</p>
        <p :class="['lines', { muted: !lines }]">{{ lines || 'No line of its own.' }}</p>
      </div>
    </div>
  </li>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
}

.lines {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
