<script setup lang="ts">
import { FolderOpen, Plus, Sparkles } from '@lucide/vue'
import { host } from '@renderer/host'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { openSample } from './openSample'
import NewCampaignDialog from './public/NewCampaignDialog.vue'
import { importCampaign } from './public/transfer'

async function importFiles(): Promise<void> {
  for (const file of await host.openFiles()) await importCampaign(file)
}
</script>

<template>
  <div class="steps columns">
    <UiCard title="Start your own">
      <p class="grow muted">Name it, set its calendar, and add your first crew.</p>
      <UiButton kind="primary" :icon="Plus" @click="openDialog(NewCampaignDialog)">New campaign</UiButton>
    </UiCard>
    <UiCard title="Look around first">
      <p class="grow muted">A crew in debt, a warship’s company and a mob, a year into play.</p>
      <UiButton :icon="Sparkles" @click="openSample">Open sample campaign</UiButton>
    </UiCard>
    <UiCard title="Bring one along">
      <p class="grow muted">Choose a .crewbook file, or drop it on this window.</p>
      <UiButton :icon="FolderOpen" @click="importFiles">Import a campaign</UiButton>
    </UiCard>
  </div>
</template>

<style scoped>
.steps {
  --min: 16rem;
  align-items: stretch;
}
</style>
