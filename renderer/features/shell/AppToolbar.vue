<script setup lang="ts">
import { Check, CircleHelp, Eye, Redo2, Search, TriangleAlert, Undo2, VenetianMask } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { unsaved } from '@renderer/ui/typing'
import UiButton from '@renderer/ui/UiButton.vue'
import WindowControls from '../presenting/public/WindowControls.vue'
import { perform } from './actions'
import { keysText } from './keys'

const campaign = useCampaign()
</script>

<template>
  <header class="toolbar row nowrap tight">
    <UiButton kind="quiet" :icon="Search" @click="perform('palette')">
      Find <kbd>{{ keysText('palette') }}</kbd>
    </UiButton>
    <p class="status small push row nowrap tight" role="status">
      <template v-if="campaign.status === 'saving'">Saving…</template>
      <template v-else-if="campaign.status === 'saved' && unsaved.size === 0"><Check />Saved</template>
      <template v-else-if="campaign.status === 'failed'"
        ><TriangleAlert class="bad" /><b class="bad">Save failed</b></template
      >
    </p>
    <UiButton
      kind="quiet"
      :icon="Undo2"
      repeats
      :why="!campaign.canUndo && 'There is nothing to undo.'"
      @click="perform('undo')"
    >
      Undo
    </UiButton>
    <UiButton
      kind="quiet"
      :icon="Redo2"
      repeats
      :why="!campaign.canRedo && 'There is nothing to redo.'"
      @click="perform('redo')"
    >
      Redo
    </UiButton>
    <UiButton kind="quiet" :icon="VenetianMask" @click="perform('secrets')">Secrets</UiButton>
    <UiButton kind="quiet" :icon="Eye" @click="perform('playerView')"> Player view </UiButton>
    <WindowControls />
    <UiButton kind="quiet" :icon="CircleHelp" label="Manual" @click="perform('help')" />
  </header>
</template>

<style scoped>
.toolbar {
  flex: none;
  height: 41px;
  padding: 0 12px 0 9px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}

.status {
  padding: 0 8px;
  color: var(--muted);
}
</style>
