<script setup lang="ts">
import { FastForward, Plus, Settings2 } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { useRouter } from 'vue-router'
import { dateKey } from '@shared/time/days'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useQueryChoice } from '@renderer/ui/queryChoice'
import UiButton from '@renderer/ui/UiButton.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import { eventDialog, newEventDialog, passTimeDialog } from './dialogs'
import EventTable from './EventTable.vue'
import MonthView from './MonthView.vue'
import TimelineView from './TimelineView.vue'

const TABS = ['Month', 'Timeline', 'Events'] as const

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()
const tab = useQueryChoice('tab', TABS)

const today = computed(() => campaign.state.campaign.today)
const day = shallowRef(today.value)
watch(
  () => dateKey(today.value),
  () => (day.value = today.value),
)

const subtitle = computed(() => {
  const { state, words } = campaign
  const { month } = state.campaign
  return `Today is ${words.date(today.value)}.${month < today.value.month ? ` The books are reopened at ${words.month(month)}.` : ''}`
})

// The id is taken off the address, so that going back does not open the event again.
watch(
  () => id,
  async (eventId) => {
    if (!eventId) return
    await router.replace('/calendar')
    if (campaign.state.calendarEvents.has(eventId)) await eventDialog(eventId)
  },
  { immediate: true },
)
</script>

<template>
  <UiScreen title="Calendar" :subtitle :fill="tab === 'Events'">
    <template #actions>
      <ShowToPlayers :choice="{ path: 'calendar' }" />
      <UiButton
        kind="quiet"
        :icon="Settings2"
        label="Months, leap years and festivals"
        @click="router.push('/settings?tab=Calendar')"
      />
      <UiButton :icon="Plus" @click="newEventDialog(day)">New event</UiButton>
      <UiButton kind="primary" :icon="FastForward" @click="passTimeDialog()">Pass time</UiButton>
    </template>
    <UiTabs v-model="tab" class="grow" label="Views of the calendar" :tabs="TABS">
      <MonthView v-if="tab === 'Month'" v-model="day" />
      <TimelineView v-else-if="tab === 'Timeline'" />
      <EventTable v-else />
    </UiTabs>
  </UiScreen>
</template>
