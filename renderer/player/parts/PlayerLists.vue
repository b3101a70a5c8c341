<script setup lang="ts">
import type { List } from '@shared/core/text/sheet'
import PlayerList from './PlayerList.vue'

defineProps<{ lists: readonly List[] }>()
</script>

<template>
  <div class="lists"><PlayerList v-for="list in lists" :key="list.title" :list /></div>
</template>

<style scoped>
.lists {
  columns: 26rem;
  column-gap: var(--gap);

  > * {
    break-inside: avoid;
  }

  & > :not(:last-child) {
    margin-bottom: 14px;
  }
}
</style>
