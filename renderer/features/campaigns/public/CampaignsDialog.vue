<script setup lang="ts">
import { closeOverlays, openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import CampaignList from '../CampaignList.vue'
import { openSample } from '../openSample'
import NewCampaignDialog from './NewCampaignDialog.vue'

async function leaveFor(next: () => Promise<unknown>): Promise<void> {
  closeOverlays()
  await next()
}
</script>

<template>
  <UiDialog title="Campaigns" width="34rem">
    <CampaignList />
    <template #actions>
      <UiButton @click="leaveFor(openSample)">Open sample campaign</UiButton>
      <UiButton kind="primary" @click="leaveFor(() => openDialog(NewCampaignDialog))">New campaign</UiButton>
    </template>
  </UiDialog>
</template>
