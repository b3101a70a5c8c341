<script setup lang="ts">
import { FileOutput } from '@lucide/vue'
import { shallowRef } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import { currentDisclosure } from '../disclosure'
import { playerExports } from '../playerExports'
import VisibilityTable from '../VisibilityTable.vue'
import HeldTexts from './HeldTexts.vue'
import { useTold } from './useTold'

const TABS = ['What the players see', 'Held-back text'] as const
const tab = shallowRef<(typeof TABS)[number]>(TABS[0])
const campaign = useCampaign()
const { told, isCurrent } = useTold()
</script>

<template>
  <UiDialog title="Secrets" width="58rem">
    <UiTabs v-model="tab" label="Secrets" :tabs="TABS">
      <template v-if="tab === TABS[0]">
        <p v-if="told?.held.length" class="callout warn">
          Some text is held back, because it names a secret.
          <button type="button" class="accent" @click="tab = TABS[1]">Show it</button>
        </p>
        <VisibilityTable :disclosure="currentDisclosure(campaign.state)" />
      </template>
      <HeldTexts v-else-if="told" :held="told.held" />
      <p v-else class="muted" role="status">Reading the campaign…</p>
    </UiTabs>
    <template #actions>
      <UiButton
        :icon="FileOutput"
        aria-haspopup="menu"
        :why="!isCurrent && 'The ledgers are loading.'"
        @click="told && openMenu($event, playerExports(told.state))"
      >
        Export CSV for players
      </UiButton>
    </template>
  </UiDialog>
</template>
