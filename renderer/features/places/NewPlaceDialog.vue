<script setup lang="ts">
import { shallowReactive } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@shared/core/fields'
import { createPlace } from '@shared/places/commands/places'
import { SECRET } from '@shared/players/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { placeOptions } from './public/placeOptions'

const { parentId } = defineProps<{ parentId: Id | null }>()
const campaign = useCampaign()
const router = useRouter()
const draft = shallowReactive({ name: '', kind: '', parentId, ...SECRET })

async function submit(): Promise<void> {
  const id = await campaign.dispatch(createPlace, { ...draft })
  if (!parentId) await router.push(`/places/${id}`)
}
</script>

<template>
  <UiDialog title="New place" action-label="Add" :action="submit">
    <UiField v-model="draft.name" label="Name" />
    <div class="columns" style="--min: 10rem">
      <UiField v-model="draft.kind" label="Kind" placeholder="Planet, station, bar…" />
      <UiSelect v-model="draft.parentId" label="Inside" :options="placeOptions('No other place')" />
    </div>
    <VisibilityFields :record="draft" @edit="Object.assign(draft, $event)" />
  </UiDialog>
</template>
