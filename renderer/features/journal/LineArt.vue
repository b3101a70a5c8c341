<script setup lang="ts">
import { computed } from 'vue'
import type { Screen } from '@shared/ipc/menu'
import type { JournalEvent } from '@shared/journal/schema'
import { type Topic, topicOf } from '@shared/journal/sentences'
import EmblemOrIcon from '@renderer/features/emblems/public/EmblemOrIcon.vue'
import { VIEWS } from '@renderer/screens'

const SCREENS: Partial<Record<Topic, Screen>> = {
  Calendar: 'Calendar',
  Crews: 'Crews',
  Money: 'Ledger',
  Standing: 'Reputation',
  Places: 'Places',
  Goals: 'Factions',
  Encounters: 'Encounter',
  Ships: 'Ships',
  Pages: 'Notes',
}
const SUBJECT_FIELDS = ['personId', 'npcId', 'factionId', 'shipId', 'travelerId', 'crewId']

/** The emblem of whom a line is about, or else the icon of its topic's screen. */
const { event } = defineProps<{ event: JournalEvent }>()
const id = computed(() =>
  SUBJECT_FIELDS.map((field) => (event as Record<string, unknown>)[field]).find(
    (each) => typeof each === 'string',
  ),
)
const icon = computed(() => VIEWS[SCREENS[topicOf(event.kind)] ?? 'Journal'].icon)
</script>

<template>
  <EmblemOrIcon :id :icon />
</template>
