<script setup lang="ts">
import { FolderOpen, History, Plus, Sparkles } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { host } from '@renderer/host'
import { useLibrary } from '@renderer/stores/library'
import { openDialog } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { lastBackups, useBackupList } from '../../backups/public/backupList'
import RecoveryCard from '../../backups/public/RecoveryCard.vue'
import RestoreDialog from '../../backups/public/RestoreDialog.vue'
import CampaignList from '../CampaignList.vue'
import { openSample } from '../openSample'
import NewCampaignDialog from './NewCampaignDialog.vue'
import { importCampaign } from './transfer'

const library = useLibrary()
document.title = 'Crewbook'

const list = useBackupList()
const declined = shallowRef(false)
const last = computed(() => lastBackups(list.value?.backups ?? []))
const needsRecovery = computed(
  () =>
    library.fault?.kind === 'broken' || (!library.headers.length && last.value.length > 0 && !declined.value),
)

async function importFiles(): Promise<void> {
  for (const file of await host.openFiles()) await importCampaign(file)
}
</script>

<template>
  <main class="welcome stack">
    <h1>Crewbook</h1>
    <p class="lead muted">
      Crews, reputations and ledgers for the game master. It works offline, and saves as you go.
    </p>
    <p v-if="library.fault?.kind === 'withheld'" class="callout warn" role="alert">
      {{ library.fault.message }}
    </p>
    <RecoveryCard v-else-if="list && needsRecovery" :backups="last" @decline="declined = true" />
    <template v-else-if="list">
      <p v-if="library.fault" class="callout bad" role="alert">{{ library.fault.message }}</p>
      <div class="row">
        <UiButton kind="primary" :icon="Plus" @click="openDialog(NewCampaignDialog)">New campaign</UiButton>
        <UiButton :icon="Sparkles" @click="openSample">Open sample campaign</UiButton>
        <UiButton :icon="FolderOpen" @click="importFiles().catch(reportError)">Import a campaign</UiButton>
        <UiButton v-if="list.backups.length" :icon="History" @click="openDialog(RestoreDialog)">
          Restore a backup
        </UiButton>
      </div>
      <UiCard v-if="library.headers.length" title="Your campaigns"><CampaignList /></UiCard>
    </template>
  </main>
</template>

<style scoped>
.welcome {
  --control: 36px;
  gap: 18px;
  max-width: 50rem;
  margin: 0 auto;
  padding: 14vh 24px 24px;
}

h1 {
  font-size: 3rem;
}

.lead {
  font-size: 1.15rem;
}
</style>
