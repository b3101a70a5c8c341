<script setup lang="ts">
import { computed } from 'vue'
import { entriesIn } from '@shared/players/contents'
import type { PlayerState } from '@shared/players/listing'
import { moneyIn } from '@shared/players/reading'
import { usePageContext } from '../context'
import { useLink } from '../links'
import EntryLinks from '../parts/EntryLinks.vue'
import PlayerLines from '../parts/PlayerLines.vue'
import PlayerName from '../parts/PlayerName.vue'
import PlayerTracks from '../parts/PlayerTracks.vue'
import SharedText from '../parts/SharedText.vue'
import TitleCard from '../parts/TitleCard.vue'

const { state } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const context = usePageContext()

const MOST = { crews: 2, jobs: 6, lines: 5 }
const crews = computed(() =>
  state.crews.filter(({ sheet, archived }) => sheet && !archived).slice(0, MOST.crews),
)
const jobs = computed(() =>
  state.jobs.filter(({ status }) => status === 'accepted' || status === 'offered').slice(0, MOST.jobs),
)
const news = computed(() => {
  const marks = context.news()?.entries
  const marked = (mark: string): ReturnType<typeof entriesIn> =>
    entriesIn(state).filter(({ path, entry }) => marks?.[`${path}/${entry.key}`] === mark)
  return marks ? [...marked('New'), ...marked('Changed')] : []
})
const recaps = computed(() =>
  state.pages.filter((page) => 'recapOf' in page).sort((a, b) => Number(b.recapOf) - Number(a.recapOf)),
)
/** What the latest recap has not told. The GM's own notes tell the story best. */
const story = computed(() => {
  const told = recaps.value[0]?.recapOf ?? 0
  const lines = state.journal.filter(
    ({ isStory, kind, session }) => isStory && kind !== 'sessionStarted' && session > told,
  )
  const notes = lines.filter(({ kind }) => kind === 'noteWritten')
  return (notes.length > 0 ? notes : lines).slice(-MOST.lines).reverse()
})
</script>

<template>
  <TitleCard :state />
  <div class="columns" style="--min: 24rem">
    <div v-if="news.length + recaps.length + story.length > 0" class="stack">
      <section v-if="news.length > 0" class="card stack tight">
        <h2>Since last time</h2>
        <EntryLinks :entries="news" />
      </section>
      <section v-if="recaps[0]" class="card stack">
        <h2>{{ recaps[0].name }}</h2>
        <SharedText :page="recaps[0]" />
        <EntryLinks
          v-if="recaps.length > 1"
          :entries="recaps.slice(1).map((entry) => ({ path: 'notes', entry }))"
        />
      </section>
      <section v-if="story.length > 0" class="card stack">
        <h2>{{ recaps.length > 0 ? 'Since then' : 'The story so far' }}</h2>
        <PlayerLines :lines="story" />
        <a :href="link('journal')">Read the whole journal</a>
      </section>
    </div>
    <div v-if="crews.length + jobs.length > 0" class="stack">
      <article v-for="crew in crews" :key="crew.key" class="card stack">
        <PlayerName :of="crew" :subtitle="crew.state" :href="link('crews', crew.key)">
          <b v-if="crew.sheet?.fund?.key === crew.key" class="numeric">
            {{ moneyIn(state, crew.sheet.fund.cents) }}
          </b>
        </PlayerName>
        <PlayerTracks v-if="crew.sheet" :tracks="crew.sheet.tracks" />
      </article>
      <section v-if="jobs.length > 0" class="card stack">
        <h2>Open jobs</h2>
        <p v-for="{ key, name, status, statusText, terms } in jobs" :key class="row nowrap">
          <a class="truncate" :href="link('jobs', key)">{{ name }}</a>
          <span :class="['badge', status === 'accepted' ? 'accent' : 'warn']">{{ statusText }}</span>
          <b v-if="terms" class="numeric push">{{ moneyIn(state, terms.cents) }}</b>
        </p>
      </section>
    </div>
  </div>
</template>
