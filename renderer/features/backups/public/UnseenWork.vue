<script setup lang="ts">
import { computed } from 'vue'
import type { Backup } from '@shared/ipc/backups'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { changeTime, timeText } from '../text'

const backups = useBackups()
const campaign = useCampaign()
const backup = computed(() =>
  backups.unseen.find(({ contents }) => contents?.campaignId === campaign.header?.id),
)

// This notice is part of launch, and restoring is not.
async function open(wanted: Backup): Promise<void> {
  await (await import('../restore')).restore(wanted)
}
</script>

<template>
  <section
    v-if="backup"
    class="notice callout warn row"
    :aria-label="backup.contents?.origin ? 'Work from another copy' : 'Work in an old backup'"
  >
    <p v-if="backup.contents?.origin" class="grow" role="status">
      <b>This campaign has changes that are missing here.</b> They were made in another browser or app, up to
      {{ backup.contents?.month }}, on {{ timeText(changeTime(backup)) }}.
    </p>
    <!-- Format 1 names no copy, and work that was undone here looks just like work that was done elsewhere. -->
    <p v-else class="grow" role="status">
      <b>A backup from Crewbook 1.0 may have changes that are missing here.</b> It runs up to
      {{ backup.contents?.month }}, and was made on {{ timeText(changeTime(backup)) }}. You may have undone or
      replaced them, or made them in another browser or app.
    </p>
    <UiButton kind="primary" @click="open(backup)">Compare and open</UiButton>
    <UiButton @click="backups.decline(backup)">Keep mine</UiButton>
  </section>
</template>

<style scoped>
.notice {
  flex-wrap: nowrap;
  border-radius: 0;
}
</style>
