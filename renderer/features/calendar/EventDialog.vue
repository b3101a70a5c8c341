<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import type { Id } from '@shared/core/fields'
import { deleteEvent, editEvent } from '@shared/time/commands/events'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useClose, useRecordOrClose } from '@renderer/ui/dialogClose'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import EventFields from './EventFields.vue'

const { eventId } = defineProps<{ eventId: Id }>()
const campaign = useCampaign()
const close = useClose()
const event = useRecordOrClose(() => campaign.state.calendarEvents.get(eventId))
</script>

<template>
  <UiDialog v-if="event" title="Event">
    <EventFields :event :save="(fields) => campaign.dispatch(editEvent, { eventId, fields })" />
    <RecordBacklinks :id="eventId" />
    <template #actions>
      <UiButton kind="danger" :icon="Trash2" discards @click="campaign.act(deleteEvent, { eventId })"
        >Delete event</UiButton
      >
      <UiButton class="push" kind="primary" @click="close()">Done</UiButton>
    </template>
  </UiDialog>
</template>
