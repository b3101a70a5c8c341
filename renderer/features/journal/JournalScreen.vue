<script setup lang="ts">
import { BookOpen } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { mentions } from '@shared/core/lists'
import { crewTree } from '@shared/crews/family'
import { matcher } from '@shared/core/text/format'
import { type Topic, topicOf, TOPICS } from '@shared/journal/sentences'
import { linkedIds } from '@shared/notes/journalLinks'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import { useFoundText } from '@renderer/ui/foundText'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import JournalLines from './JournalLines.vue'
import NoteForm from './NoteForm.vue'
import { type Told, useJournal } from './useJournal'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { nextSession } from './public/actions'

const KINDS = withNone<Topic | 'Notes'>(
  'Everything',
  (['Notes', ...TOPICS] as const).map((value) => ({ value, label: value })),
)

/** The address may name a page or a record, whose notes are then shown alone. */
const { id } = defineProps<{ id?: Id }>()
const campaign = useCampaign()
const query = useFoundText()
const topic = shallowRef<Topic | 'Notes' | null>(null)
const crewId = shallowRef<Id | null>(null)
const whole = shallowRef(false)
const journal = useJournal(whole)

const crews = computed(() =>
  withNone('All crews', namedOptions(crewTree(campaign.state).map((each) => each.crew))),
)
const filtering = computed(() => Boolean(id || query.value || topic.value || crewId.value))
watch(filtering, (isOn) => (whole.value ||= isOn), { immediate: true })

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
const lines = computed(() => {
  const matches = matcher(query.value)
  return query.value ? inScope.value.filter((told) => matches(told.searchKey)) : inScope.value
})
</script>

<template>
  <UiScreen title="Journal" subtitle="Everything that happened, by game session and month." fill>
    <template #actions>
      <ActionButton :action="nextSession()" />
    </template>
    <NoteForm />
    <div class="row">
      <UiSearch v-model="query" label="Search the journal" @focusin="whole = true" />
      <UiSelect v-model="topic" label="Topic" :options="KINDS" hide-label />
      <UiSelect v-model="crewId" class="crews" label="Crew" :options="crews" hide-label />
      <p v-if="id">
        Notes that link to <b>{{ usePages().targets.byId(id)?.name }}</b>.
        <RouterLink to="/journal">Show all</RouterLink>
      </p>
    </div>
    <JournalLines v-if="lines.length || !whole" :lines @end="whole = true" />
    <p v-else-if="filtering" class="muted">Nothing in the journal matches.</p>
    <UiEmpty
      v-else-if="journal"
      :icon="BookOpen"
      title="Nothing has happened yet"
      text="Every change, roll and closed month is written here by itself. Add your own notes above."
    />
  </UiScreen>
</template>

<style scoped>
.crews {
  max-width: 16rem;
}
</style>
