<script setup lang="ts">
import { joinEncounter } from '@shared/encounter/commands/encounter'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { useCrewChoice } from './crewChoice'
import CrewPicker from './CrewPicker.vue'

const campaign = useCampaign()
const { crewIds, gather } = useCrewChoice()
</script>

<template>
  <UiDialog
    title="Add crews"
    width="44rem"
    :action="() => campaign.dispatch(joinEncounter, { crewIds })"
    action-label="Add to encounter"
  >
    <CrewPicker v-model="crewIds" />
    <template #actions><UiButton @click="gather">New gathering</UiButton></template>
  </UiDialog>
</template>
