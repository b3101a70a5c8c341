<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { KEPT } from '@shared/ipc/backups'
import { sum } from '@shared/core/lists'
import { countText, megabytesText } from '@shared/core/text/format'
import { host } from '@renderer/host'
import { useBackups } from '@renderer/stores/backups'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import { onRouteAction } from '@renderer/ui/routeAction'
import { toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import LastExport from '../LastExport.vue'
import { timeText } from '../text'
import { useBackupList } from './backupList'
import RestoreDialog from './RestoreDialog.vue'

const campaign = useCampaign()
const backups = useBackups()
const list = useBackupList()
const isBusy = shallowRef(false)
const folder = host.backups?.folder

const own = computed(
  () => list.value?.backups.filter(({ contents }) => contents?.campaignId === campaign.header?.id) ?? [],
)
const used = computed(() => sum(list.value?.backups ?? [], ({ size }) => size))

async function backUp(isWanted: (id: string) => boolean): Promise<void> {
  isBusy.value = true
  await campaign.enqueue(() => Promise.resolve())
  await backups.catchUp(({ id }) => isWanted(id))
  isBusy.value = false
  if (!backups.failure) toast('Backed up.', { replaces: 'backup' })
}

const backUpNow = (): Promise<void> => backUp((id) => id === campaign.header?.id)
onRouteAction('backup', backUpNow)

async function chooseFolder(): Promise<void> {
  if (await folder?.choose()) await backUp(() => true)
}
</script>

<template>
  <UiCard
    title="Backups"
    :subtitle="host.backups ? 'Made within a minute of each change, and when you quit.' : ''"
  >
    <LastExport v-if="!host.backups" />
    <template v-else>
      <dl>
        <dt class="muted">Last backup</dt>
        <dd>{{ isBusy ? 'Backing up…' : own[0] ? timeText(own[0].time) : list && 'None yet' }}</dd>
        <dt class="muted">Kept</dt>
        <dd>
          {{ countText(own.length, 'backup') }} of this campaign. All campaigns use
          {{ megabytesText(used) }} of {{ megabytesText(KEPT.bytes) }}.
        </dd>
        <dt class="muted">Folder</dt>
        <dd class="prose">{{ list?.folder }}</dd>
      </dl>
      <p v-if="!folder" class="small muted">
        To use another folder, start Crewbook once with <code>npm run web -- --backups FOLDER</code>.
      </p>
      <div class="row">
        <UiButton :why="isBusy && 'A backup is under way.'" @click="backUpNow"> Back up now </UiButton>
        <UiButton @click="openDialog(RestoreDialog)">Restore a backup</UiButton>
        <template v-if="folder">
          <UiButton @click="chooseFolder">Choose folder</UiButton>
          <UiButton @click="folder.show">Show folder</UiButton>
        </template>
      </div>
    </template>
  </UiCard>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 4px 16px;
  margin: 0;
}

dd {
  margin: 0;
}
</style>
