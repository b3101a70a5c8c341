<script setup lang="ts">
import { joinEncounter } from '@shared/encounter/commands/encounter'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { useCrewChoice } from './public/crewChoice'
import CrewPicker from './public/CrewPicker.vue'

const campaign = useCampaign()
const { crewIds, sides, gather } = useCrewChoice()
</script>

<template>
  <UiDialog
    title="Add crews"
    width="50rem"
    :action="() => campaign.dispatch(joinEncounter, { crewIds, sides })"
    action-label="Add to encounter"
  >
    <CrewPicker v-model="crewIds" v-model:sides="sides" />
    <template #actions><UiButton @click="gather">New gathering</UiButton></template>
  </UiDialog>
</template>
