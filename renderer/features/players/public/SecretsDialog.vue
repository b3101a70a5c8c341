<script setup lang="ts">
import { FileOutput } from '@lucide/vue'
import { shallowRef } from 'vue'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import HeldTexts from '../HeldTexts.vue'
import { playerExports } from '../playerExports'
import VisibilityTable from '../VisibilityTable.vue'
import { useTold } from './useTold'

const TABS = ['What the players see', 'Held-back text'] as const
const tab = shallowRef<(typeof TABS)[number]>(TABS[0])
const { told, isLoaded } = useTold()
</script>

<template>
  <UiDialog title="Secrets" width="58rem">
    <UiTabs v-model="tab" label="Secrets" :tabs="TABS">
      <template v-if="tab === TABS[0]">
        <p v-if="told.held.length > 0" class="callout warn">
          Some text is held back, because it names a secret.
          <button type="button" class="accent" @click="tab = TABS[1]">Show it</button>
        </p>
        <VisibilityTable :disclosure="told.disclosure" />
      </template>
      <HeldTexts v-else-if="isLoaded" :held="told.held" />
    </UiTabs>
    <template #actions>
      <UiButton
        :icon="FileOutput"
        aria-haspopup="menu"
        :why="!isLoaded && 'The ledgers are loading.'"
        @click="openMenu($event, playerExports(told.state))"
      >
        Export CSV for players
      </UiButton>
    </template>
  </UiDialog>
</template>
