<script setup lang="ts">
import { History } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Backup } from '@shared/ipc/backups'
import { useLibrary } from '@renderer/stores/library'
import { openDialog } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { makeRoom, restore } from '../restore'
import { contentsText, OCCASIONS, timeText } from '../text'
import RestoreDialog from './RestoreDialog.vue'

const { backups } = defineProps<{ backups: Backup[] }>()
const emit = defineEmits<{ decline: [] }>()
const library = useLibrary()
const isBusy = shallowRef(false)

async function restoreAll(): Promise<void> {
  isBusy.value = true
  // The newest goes last, and so is the one left open. One bad file doesn't stop the rest.
  if (await makeRoom().catch(reportError))
    for (const backup of backups.toReversed()) await restore(backup).catch(reportError)
  isBusy.value = false
}

async function decline(): Promise<void> {
  if (await makeRoom()) emit('decline')
}
</script>

<template>
  <UiCard :title="library.fault ? 'Crewbook’s storage will not open' : 'Your campaigns are in your backups'">
    <p v-if="library.fault" class="callout bad" role="alert">{{ library.fault.message }}</p>
    <p v-else-if="!library.clearedName">
      Crewbook’s storage is empty. It may have been cleared, or you may have used Crewbook in another browser
      or app.
    </p>
    <p v-if="library.fault">
      {{ backups.length ? 'These backups are safe, and can take its place.' : 'No backups were found.' }}
    </p>
    <ul v-if="backups.length" class="plain stack" aria-label="Last backups">
      <li v-for="{ file, time, reason, contents } in backups" :key="file">
        <template v-if="contents">
          <p class="truncate">
            <b>{{ contents.name }}</b>, {{ contents.month }}
            <span v-if="OCCASIONS[reason]" class="badge">{{ OCCASIONS[reason] }}</span>
          </p>
          <p class="small muted">{{ timeText(time) }} · {{ contentsText(contents) }}</p>
        </template>
      </li>
    </ul>
    <div class="row">
      <template v-if="backups.length">
        <UiButton
          kind="primary"
          :icon="History"
          :why="isBusy && 'A restore is under way.'"
          @click="restoreAll"
        >
          {{ backups.length > 1 ? 'Restore these campaigns' : 'Restore this campaign' }}
        </UiButton>
        <UiButton @click="openDialog(RestoreDialog)">Choose a backup</UiButton>
      </template>
      <UiButton v-if="library.fault" @click="library.resume">Try again</UiButton>
      <UiButton kind="quiet" @click="decline">Start afresh</UiButton>
    </div>
  </UiCard>
</template>
