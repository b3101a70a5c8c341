<script setup lang="ts">
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import LastExport from '../LastExport.vue'

const backups = useBackups()
const campaign = useCampaign()

// This notice is part of launch, and exporting is not.
async function exportNow(): Promise<void> {
  await (await import('../../campaigns/public/transfer')).exportCampaign(campaign.state.campaign)
}
</script>

<template>
  <section :class="['notice callout row small', { bad: backups.failure }]" aria-label="Backup notice">
    <template v-if="backups.failure">
      <p class="grow" role="alert"><b>The backup failed.</b> {{ backups.failure }}</p>
      <UiButton @click="backups.catchUp()">Try again</UiButton>
    </template>
    <LastExport v-else class="grow" />
    <UiButton @click="exportNow">Export now</UiButton>
  </section>
</template>

<style scoped>
.notice {
  --control: 26px;
  padding-block: 4px;
  border-radius: 0;
}
</style>
