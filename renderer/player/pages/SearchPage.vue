<script setup lang="ts">
import { computed, onMounted, shallowRef, useTemplateRef } from 'vue'
import { matcher, searchKey } from '@shared/core/text/format'
import type { PlayerState } from '@shared/players/listing'
import { searcher } from '@shared/players/search'
import UiSearch from '@renderer/ui/UiSearch.vue'
import EntryLinks from '../parts/EntryLinks.vue'
import PlayerLines from '../parts/PlayerLines.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()

const MOST_LINES = 30
const query = shallowRef('')
const search = computed(() => searcher(state))
const lineKeys = computed(() => state.journal.map(({ text }) => searchKey(text)))
const found = computed(() => {
  if (!query.value.trim()) return null
  const matches = matcher(query.value)
  const lines = state.journal.filter((_, index) => matches(lineKeys.value[index] ?? ''))
  return { entries: search.value(query.value), lines: lines.slice(-MOST_LINES).reverse() }
})

const box = useTemplateRef<HTMLElement>('box')
onMounted(() => box.value?.querySelector('input')?.focus())
</script>

<template>
  <h1>Search</h1>
  <div ref="box" class="box"><UiSearch v-model="query" label="Search everything" /></div>
  <p v-if="!found" class="muted">Look for a name, an item, or any words from the story.</p>
  <template v-else>
    <section v-if="found.entries.length > 0" class="card stack tight">
      <h2>Found</h2>
      <EntryLinks :key="query" :entries="found.entries" />
    </section>
    <section v-if="found.lines.length > 0" class="card stack">
      <h2>In the journal</h2>
      <PlayerLines :lines="found.lines" />
    </section>
    <p v-else-if="found.entries.length === 0" class="card muted">Nothing matches.</p>
  </template>
</template>

<style scoped>
.box > .search {
  width: 32rem;
}
</style>
