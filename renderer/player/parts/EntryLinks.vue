<script setup lang="ts">
import { shallowRef } from 'vue'
import { CONTENTS, type PlacedEntry } from '@shared/players/contents'
import { usePageContext } from '../context'
import { useLink } from '../links'
import NewMark from './NewMark.vue'

defineProps<{ entries: readonly (PlacedEntry & { excerpt?: string })[] }>()
const link = useLink()
const context = usePageContext()
const BATCH = 12
const shown = shallowRef(BATCH)
</script>

<template>
  <ul class="plain">
    <li v-for="{ path, entry, excerpt } in entries.slice(0, shown)" :key="`${path}/${entry.key}`">
      <p class="row nowrap">
        <a class="truncate" :href="link(path, entry.key)">{{ entry.name }}</a>
        <NewMark :mark="context.news()?.entries[`${path}/${entry.key}`]" />
        <span class="small muted push">{{ CONTENTS[path].label }}</span>
      </p>
      <p v-if="excerpt" class="small muted">{{ excerpt }}</p>
    </li>
  </ul>
  <button v-if="entries.length > shown" type="button" class="accent" @click="shown += BATCH * 8">
    Show more
  </button>
</template>

<style scoped>
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}

a {
  font-weight: 600;
  text-decoration: none;
}
</style>
