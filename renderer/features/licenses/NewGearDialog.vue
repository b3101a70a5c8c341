<script setup lang="ts">
import { shallowReactive } from 'vue'
import { addGear } from '@shared/gear/commands/gear'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import GearFields from './GearFields.vue'

defineProps<{ crewId: string }>()
const campaign = useCampaign()
const draft = shallowReactive({ name: '', lc: 4, quantity: 1 })
</script>

<template>
  <UiDialog
    title="Add gear without paying"
    action-label="Add gear"
    :action="() => campaign.dispatch(addGear, { crewId, ...draft })"
  >
    <GearFields v-model:name="draft.name" v-model:lc="draft.lc" v-model:quantity="draft.quantity" :crew-id />
  </UiDialog>
</template>
