<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { byName } from '@shared/core/lists'
import { refuse } from '@shared/core/refusal'
import { editPlace } from '@shared/places/commands/places'
import { factionOptions } from '@renderer/features/reputation/public/factionOptions'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions, withNone } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { factionId } = defineProps<{ factionId: string | null }>()
const campaign = useCampaign()
const draft = shallowReactive({ placeId: null as string | null, holderId: factionId })
const places = withNone('Pick a place…', namedOptions(byName(campaign.state.places.values())))
const place = computed(() => campaign.state.places.get(draft.placeId ?? ''))

async function hand(): Promise<boolean> {
  const { id: placeId } = place.value ?? refuse('Pick a place.')
  await campaign.dispatch(editPlace, { placeId, fields: { holderId: draft.holderId } })
  return true
}
</script>

<template>
  <UiDialog title="A place changes hands" action-label="Hand it over" :action="hand">
    <UiSelect v-model="draft.placeId" label="Place" :options="places" />
    <UiSelect v-model="draft.holderId" label="New holder" :options="factionOptions(null, 'Nobody')" />
    <p v-if="place" class="small muted">
      {{ place.holderId ? campaign.words.name(place.holderId) : 'Nobody' }} holds it now.
    </p>
  </UiDialog>
</template>
