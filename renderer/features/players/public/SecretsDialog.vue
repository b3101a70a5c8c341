<script setup lang="ts">
import { FileOutput } from '@lucide/vue'
import { onScopeDispose, shallowRef } from 'vue'
import { host } from '@renderer/host'
import { type MenuEntry, openMenu } from '@renderer/ui/overlays'
import { reportError, toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import type { Secrets } from '../teller'
import VisibilityTable from '../VisibilityTable.vue'
import { followCampaign, type TellerJobs } from './followCampaign'
import HeldTexts from './HeldTexts.vue'

const TABS = ['What the players see', 'Held-back text'] as const
const tab = shallowRef<(typeof TABS)[number]>(TABS[0])
const secrets = shallowRef<Secrets | null>(null)
let exports: MenuEntry[] = []

async function save(jobs: TellerJobs, at: number): Promise<void> {
  const csv = await jobs.csv(at)
  if (csv && (await host.saveFile('csv', csv.name, csv.text))) toast(`Exported ${csv.name}.`)
}

async function ask(jobs: TellerJobs): Promise<void> {
  secrets.value = await jobs.secrets()
  exports = secrets.value.exports.map((label, at) => ({ label, run: () => save(jobs, at) }))
}

const { isCurrent, stop } = followCampaign('whole', ask, reportError)
onScopeDispose(stop)
const openExports = (event: Event): Promise<void> => openMenu(event, exports)
</script>

<template>
  <UiDialog title="Secrets" width="58rem">
    <UiTabs v-model="tab" label="Secrets" :tabs="TABS">
      <template v-if="tab === TABS[0]">
        <p v-if="secrets?.held.length" class="callout warn">
          Some text is held back, because it names a secret.
          <button type="button" class="accent" @click="tab = TABS[1]">Show it</button>
        </p>
        <VisibilityTable :secrets />
      </template>
      <HeldTexts v-else-if="secrets" :held="secrets.held" />
      <p v-else class="muted" role="status">Reading the campaign…</p>
    </UiTabs>
    <template #actions>
      <UiButton
        :icon="FileOutput"
        aria-haspopup="menu"
        :why="!isCurrent && 'The ledgers are loading.'"
        @click="openExports"
      >
        Export CSV for players
      </UiButton>
    </template>
  </UiDialog>
</template>
