<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { groupBy } from '@shared/core/lists'
import { matcher, searchKey } from '@shared/core/text/format'
import type { PlayerState } from '@shared/players/listing'
import { lineDateText } from '@shared/time/text'
import UiSearch from '@renderer/ui/UiSearch.vue'
import PlayerLines from '../parts/PlayerLines.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()

const BATCH = 100
const shown = shallowRef(BATCH)
const query = shallowRef('')
const isWhole = shallowRef(false)
const keys = computed(() => state.journal.map(({ text }) => searchKey(text)))
const found = computed(() => {
  // A search looks through the rolls and the bookkeeping too.
  if (!query.value.trim())
    return isWhole.value
      ? state.journal
      : state.journal.filter(({ isStory, kind }) => isStory && kind !== 'sessionStarted')
  const matches = matcher(query.value)
  return state.journal.filter((_, index) => matches(keys.value[index] ?? ''))
})
const groups = computed(() =>
  groupBy(
    found.value.slice(-shown.value).reverse(),
    (line) => `Session ${line.session} · ${lineDateText(state.campaign.calendar, line)}`,
  ),
)
</script>

<template>
  <div class="row">
    <h1 class="grow">Journal</h1>
    <label class="way row tight"><input v-model="isWhole" type="checkbox" />Show rolls and bookkeeping</label>
    <UiSearch v-model="query" class="way" label="Search the journal" />
  </div>
  <section v-for="[title, lines] in groups" :key="title" class="card stack">
    <h2>{{ title }}</h2>
    <PlayerLines :lines />
  </section>
  <p v-if="found.length === 0" class="card muted">
    {{ query ? 'Nothing in the journal matches.' : 'Nothing has happened yet.' }}
  </p>
  <button v-if="found.length > shown" type="button" class="card accent" @click="shown += BATCH * 4">
    Show more
  </button>
</template>
