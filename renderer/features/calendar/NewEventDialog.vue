<script setup lang="ts">
import { shallowRef } from 'vue'
import { addEvent } from '@shared/time/commands/events'
import { blankEvent } from '@shared/time/occurrences'
import type { GameDate } from '@shared/time/schema'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import EventFields from './EventFields.vue'

const { date } = defineProps<{ date: GameDate }>()
const campaign = useCampaign()
const event = shallowRef(blankEvent(date))
</script>

<template>
  <UiDialog title="New event" action-label="Add event" :action="() => campaign.dispatch(addEvent, event)">
    <EventFields :event @edit="event = { ...event, ...$event }" />
  </UiDialog>
</template>
