<script setup lang="ts">
import { CircleHelp, History } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import icon from '@resources/icons/icon.svg'
import { host } from '@renderer/host'
import { useLibrary } from '@renderer/stores/library'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { lastBackups, useBackupList } from '../../backups/public/backupList'
import RecoveryCard from '../../backups/public/RecoveryCard.vue'
import RestoreDialog from '../../backups/public/RestoreDialog.vue'
import CampaignList from '../CampaignList.vue'
import FirstSteps from '../FirstSteps.vue'

const library = useLibrary()
document.title = 'Crewbook'

const list = useBackupList()
const declined = shallowRef(false)
const last = computed(() => lastBackups(list.value?.backups ?? []))
const needsRecovery = computed(
  () =>
    library.fault?.kind === 'broken' || (!library.headers.length && last.value.length > 0 && !declined.value),
)
</script>

<template>
  <main class="welcome stack">
    <div class="masthead row starfield always-dark">
      <img :src="icon" alt="" width="96" height="96" />
      <div class="grow">
        <h1>Crewbook</h1>
        <p class="lead">
          Crews, fights, factions and notes for the game master. <br />Offline, and saved as you go.
        </p>
      </div>
    </div>
    <p v-if="library.clearedName" class="callout bad" role="alert">
      <b>Crewbook’s storage was cleared while “{{ library.clearedName }}” was open.</b>
      Changes made since its last {{ host.backups ? 'backup' : 'export' }} are lost.
    </p>
    <p v-if="library.fault?.kind === 'withheld'" class="callout warn" role="alert">
      {{ library.fault.message }}
    </p>
    <RecoveryCard v-else-if="list && needsRecovery" :backups="last" @decline="declined = true" />
    <template v-else-if="list">
      <p v-if="library.fault" class="callout bad" role="alert">{{ library.fault.message }}</p>
      <UiCard v-if="library.headers.length" title="Your campaigns"><CampaignList /></UiCard>
      <FirstSteps />
      <div class="row">
        <UiButton
          kind="quiet"
          :icon="CircleHelp"
          @click="openDialog(import('../../help/public/HelpDialog.vue'))"
        >
          Read the manual
        </UiButton>
        <UiButton v-if="list.backups.length" kind="quiet" :icon="History" @click="openDialog(RestoreDialog)">
          Restore a backup
        </UiButton>
      </div>
    </template>
  </main>
</template>

<style scoped>
.welcome {
  --control: 36px;
  gap: 18px;
  max-width: 60rem;
  margin: 0 auto;
  padding: 12vh 24px 24px;
}

.masthead {
  gap: 14px;
  padding: 44px 32px;
  border-radius: 6px 28px 6px 6px;
  corner-shape: round bevel round round;
}

h1 {
  font-size: 3rem;
}

.lead {
  font-size: 1.15rem;
}
</style>
