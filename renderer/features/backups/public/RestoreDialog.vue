<script setup lang="ts">
import { History } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { Backup } from '@shared/ipc/backups'
import { groupBy } from '@shared/core/lists'
import { host } from '@renderer/host'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import type { Column } from '@renderer/ui/column'
import { useClose } from '@renderer/ui/dialogClose'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTable from '@renderer/ui/UiTable.vue'
import { restore } from '../restore'
import { contentsText, OCCASIONS, timeText } from '../text'
import { useBackupList } from './backupList'

const COLUMNS: Column[] = [
  { key: 'time', label: 'Made', width: 13.5 },
  { key: 'month', label: 'Game month', width: 10 },
  { key: 'contents', label: 'Contents' },
  { key: 'action', label: 'Action', width: 6.5, hideLabel: true },
]
const DAMAGED = 'This file is damaged, or from a newer Crewbook.'
const NONE_YET = host.backups
  ? 'Crewbook backs up each campaign within a minute of a change.'
  : 'This server keeps no backups. Import a campaign file that you exported instead.'

const campaign = useCampaign()
const library = useLibrary()
void library.refresh()
const close = useClose()
const list = useBackupList()
const isBusy = shallowRef(false)
const picked = shallowRef<string>()

const bySeries = computed(() => groupBy(list.value?.backups ?? [], ({ series }) => series))
const options = computed(() =>
  [...bySeries.value].map(([value, backups]) => {
    const last = backups.find(({ contents }) => contents)?.contents
    const stored = library.headers.find(({ id }) => id === last?.campaignId)
    return { value, label: stored?.name ?? last?.name ?? 'An unreadable campaign' }
  }),
)
const series = computed({
  get() {
    const backups = list.value?.backups ?? []
    const ofOpen = backups.find(({ contents }) => contents && contents.campaignId === campaign.header?.id)
    return picked.value ?? (ofOpen ?? backups[0])?.series ?? ''
  },
  set: (value) => (picked.value = value),
})

function isFromElsewhere({ contents }: Backup): boolean {
  const ours = library.headers.find(({ id }) => id === contents?.campaignId)?.origin
  return Boolean(ours && contents?.origin && contents.origin.copy !== ours.copy)
}

async function choose(backup: Backup): Promise<void> {
  isBusy.value = true
  if (await restore(backup).catch(reportError)) close()
  isBusy.value = false
}
</script>

<template>
  <UiDialog title="Restore a backup" width="74rem">
    <p v-if="!list" class="muted" role="status">Reading the backups…</p>
    <UiEmpty v-else-if="!options.length" title="No backups yet" :text="NONE_YET" :icon="History" />
    <template v-else>
      <UiSelect v-model="series" class="campaign" label="Campaign" :options />
      <UiTable
        class="backups"
        label="Backups"
        :rows="bySeries.get(series) ?? []"
        :columns="COLUMNS"
        :row-key="(backup) => backup.file"
      >
        <template #time="{ row }">{{ timeText(row.time, 'medium') }}</template>
        <template #month="{ row }">
          <div class="truncate">{{ row.contents?.month }}</div>
        </template>
        <template #contents="{ row }">
          <div class="row nowrap">
            <span v-if="row.contents" class="truncate">{{ contentsText(row.contents) }}</span>
            <span v-else class="truncate bad">{{ DAMAGED }}</span>
            <span v-if="OCCASIONS[row.reason]" class="badge">{{ OCCASIONS[row.reason] }}</span>
            <span v-if="isFromElsewhere(row)" class="badge accent">Another copy</span>
          </div>
        </template>
        <template #action="{ row }">
          <UiButton :why="row.contents ? isBusy && 'A restore is under way.' : DAMAGED" @click="choose(row)">
            Restore
          </UiButton>
        </template>
      </UiTable>
      <p class="small muted prose">These are ordinary campaign files. New ones go to {{ list.folder }}</p>
    </template>
  </UiDialog>
</template>

<style scoped>
.campaign {
  max-width: 24rem;
}

.backups {
  --table-height: 50vh;
}
</style>
