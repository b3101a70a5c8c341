<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { mentions } from '@shared/core/lists'
import { crewTree } from '@shared/crews/family'
import { countText, matcher } from '@shared/core/text/format'
import { isStory, type Topic, topicOf, TOPICS } from '@shared/journal/sentences'
import { linkedIds } from '@shared/notes/journalLinks'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import { useFoundText } from '@renderer/ui/foundText'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import JournalLines from './JournalLines.vue'
import NoteForm from './NoteForm.vue'
import { RECENT_PAGES, type Told, useJournal } from './useJournal'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { nextSession } from './public/actions'

const KINDS = withNone<Topic | 'Notes'>(
  'All topics',
  (['Notes', ...TOPICS] as const).map((value) => ({ value, label: value })),
)

/** The address may name a page or a record, whose notes are then shown alone. */
const { id } = defineProps<{ id?: Id }>()
const campaign = useCampaign()
const query = useFoundText()
const topic = shallowRef<Topic | 'Notes' | null>(null)
const crewId = shallowRef<Id | null>(null)
const hasBookkeeping = shallowRef(false)
const depth = shallowRef(RECENT_PAGES)
const journal = useJournal(depth)
const isWhole = computed(() => journal.value !== null && (journal.value.at(-1)?.pageId ?? '1') === '1')

/** Reads further back, once the pages that were last asked for have come. */
function readMore(): void {
  const pagesRead = campaign.state.campaign.journalPages - Number(journal.value?.at(-1)?.pageId) + 1
  if (!isWhole.value && pagesRead >= depth.value) depth.value = pagesRead * 4
}

const crews = computed(() =>
  withNone('All crews', namedOptions(crewTree(campaign.state).map((each) => each.crew))),
)
const filtering = computed(() => Boolean(id || query.value || topic.value || crewId.value))
watch(filtering, (isOn) => isOn && (depth.value = Infinity), { immediate: true })

const inScope = computed(() => {
  const crew = crewId.value && campaign.state.crews.get(crewId.value)
  const ids = crew ? new Set([crew.id, ...crew.members.map((each) => each.personId)]) : null
  const linksOf = ({ line: { event } }: Told): Id[] =>
    event.kind === 'noteWritten' ? [...linkedIds(event.note)] : []
  const isAboutCrew = (told: Told): boolean => !ids || mentions([told.line.event, linksOf(told)], ids)
  const isOnTopic = ({ line: { event } }: Told): boolean =>
    !topic.value || topic.value === (event.kind === 'noteWritten' ? 'Notes' : topicOf(event.kind))
  return (
    journal.value?.filter(
      (told) => isOnTopic(told) && isAboutCrew(told) && (!id || linksOf(told).includes(id)),
    ) ?? []
  )
})
const found = computed(() => {
  const matches = matcher(query.value)
  return query.value ? inScope.value.filter((told) => matches(told.searchKey)) : inScope.value
})
/** A search looks through the bookkeeping too. */
const lines = computed(() =>
  hasBookkeeping.value || query.value
    ? found.value
    : found.value.filter(({ line }) => isStory(line.event.kind)),
)
const leftOut = computed(() => found.value.length - lines.value.length)
watch(lines, ({ length }) => length === 0 && readMore())
</script>

<template>
  <UiScreen title="Journal" subtitle="The story so far, by game session." fill>
    <template #actions>
      <ActionButton :action="nextSession()" />
    </template>
    <NoteForm />
    <div class="row">
      <UiSearch v-model="query" label="Search the journal" @focusin="depth = Infinity" />
      <UiSelect v-model="topic" label="Topic" :options="KINDS" hide-label />
      <UiSelect v-model="crewId" class="crews" label="Crew" :options="crews" hide-label />
      <UiCheck v-model="hasBookkeeping" label="Show bookkeeping" />
      <p v-if="id">
        Notes that link to <b>{{ usePages().targets.byId(id)?.name }}</b>.
        <RouterLink to="/journal">Show all</RouterLink>
      </p>
    </div>
    <p v-if="filtering && leftOut > 0" class="row small muted">
      {{ countText(leftOut, 'line') }} of bookkeeping {{ leftOut === 1 ? 'matches' : 'match' }}.
      <UiButton kind="quiet" @click="hasBookkeeping = true"
        >Show {{ leftOut === 1 ? 'it' : 'them' }}</UiButton
      >
    </p>
    <JournalLines v-if="lines.length || !isWhole" :lines @end="readMore" />
    <p v-else-if="filtering" class="muted">Nothing in the {{ leftOut > 0 ? 'story' : 'journal' }} matches.</p>
    <UiEmpty
      v-else
      :icon="BookOpen"
      title="Nothing has happened yet"
      text="Jobs, fights, journeys and changes of standing are written here by themselves. Add your own notes above."
    />
  </UiScreen>
</template>

<style scoped>
.crews {
  max-width: 16rem;
}
</style>
