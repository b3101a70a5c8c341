<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import type { Id } from '@shared/core/fields'
import { setLocation } from '@shared/places/commands/travel'
import { leaderOf, travelersOf } from '@shared/places/whereabouts'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { placeOptions } from './public/placeOptions'
import { travelerOptions } from './travelerOptions'

const { travelerId, placeId } = defineProps<{ travelerId?: Id; placeId?: Id }>()
const campaign = useCampaign()
const travelers = travelerOptions(travelersOf(campaign.state))
const draft = shallowReactive({
  travelerId: travelerId ?? travelers[0]?.value ?? '',
  placeId: placeId ?? campaign.state.whereabouts.get(travelerId ?? '')?.placeId ?? null,
})
const places = computed(() => {
  const leaderId = leaderOf(campaign.state, draft.travelerId)
  return placeOptions(leaderId ? `With ${campaign.words.name(leaderId)}` : 'No location')
})
</script>

<template>
  <UiDialog
    title="Set location"
    action-label="Set"
    :action="() => campaign.dispatch(setLocation, { ...draft })"
    :why="!draft.travelerId && 'Add a crew first.'"
  >
    <UiSelect v-if="!travelerId" v-model="draft.travelerId" label="Who" :options="travelers" />
    <UiSelect v-model="draft.placeId" label="Place" :options="places" />
    <p class="small muted">No time passes, and any journey ends there.</p>
  </UiDialog>
</template>
