<script setup lang="ts" generic="Row extends { title: string; detail: string; address: string }">
import { ROW_HEIGHT } from '../rows'

defineProps<{ rows: readonly Row[]; empty: string }>()
</script>

<template>
  <ul v-if="rows.length > 0" class="plain">
    <li v-for="(row, index) in rows" :key="index">
      <a class="row nowrap" :href="`#${row.address}`" :style="{ height: `${ROW_HEIGHT}px` }">
        <slot name="art" :row />
        <span class="grow text">
          <b class="truncate">{{ row.title }}</b>
          <span class="small muted truncate">{{ row.detail }}</span>
        </span>
        <slot name="end" :row />
      </a>
    </li>
  </ul>
  <p v-else class="muted">{{ empty }}</p>
</template>

<style scoped>
a {
  gap: 10px;
  padding: 0 12px 0 14px;
  color: inherit;
  line-height: 1.3;
  text-decoration: none;
  outline-offset: -2px;

  &:hover {
    background: var(--sunken);
  }
}

.text {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

p {
  padding: 14px;
}
</style>
