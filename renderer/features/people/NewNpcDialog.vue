<script setup lang="ts">
import { shallowReactive } from 'vue'
import { useRouter } from 'vue-router'
import { createNpc, type NpcEdit } from '@shared/people/commands/npcs'
import { SECRET } from '@shared/players/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import VisibilityFields from '@renderer/ui/VisibilityFields.vue'
import { placeOptions } from '../places/public/placeOptions'
import { factionOptions } from '../reputation/public/factionOptions'

const { start } = defineProps<{ start: NpcEdit }>()
const campaign = useCampaign()
const router = useRouter()
const draft = shallowReactive({
  name: '',
  occupation: '',
  factionId: null,
  placeId: null,
  ...SECRET,
  ...start,
})

async function submit(): Promise<void> {
  const id = await campaign.dispatch(createNpc, { ...draft })
  // From a place's or a faction's page, the GM is likely to add several.
  if (Object.keys(start).length === 0) await router.push(`/people/${id}`)
}
</script>

<template>
  <UiDialog title="New person" action-label="Add" :action="submit">
    <UiField v-model="draft.name" label="Name" />
    <UiField v-model="draft.occupation" label="Occupation" placeholder="Fixer, dock boss, envoy…" />
    <div class="columns" style="--min: 10rem">
      <UiSelect v-model="draft.factionId" label="Faction" :options="factionOptions(null)" />
      <UiSelect v-model="draft.placeId" label="Place" :options="placeOptions('No place')" />
    </div>
    <VisibilityFields :record="draft" @edit="Object.assign(draft, $event)" />
  </UiDialog>
</template>
