<script setup lang="ts">
import { computed } from 'vue'
import type { Due } from '@shared/time/due'
import { useCampaign } from '@renderer/stores/campaign'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'

const { due } = defineProps<{ due: Due }>()
const campaign = useCampaign()
const event = computed(() => campaign.state.calendarEvents.get(due.subjectId ?? ''))
</script>

<template>
  <VisibilityBadge v-if="event" :visibility="event.visibility" compact />
</template>
