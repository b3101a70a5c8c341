<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { defineAsyncComponent, provide, watch } from 'vue'
import { useHeldBack } from './features/players/public/heldBack'
import AppShell from './features/shell/AppShell.vue'
import { host } from './host'
import { useCampaign } from './stores/campaign'
import { HELD_BACK } from './ui/heldBack'
import { OPEN_WEB_LINK } from './ui/markdown/webLinks'
import OverlayFrame from './ui/OverlayFrame.vue'
import { closeOverlays, overlays } from './ui/overlays'
import TipLayer from './ui/TipLayer.vue'
import ToastLayer from './ui/ToastLayer.vue'

const WelcomePage = defineAsyncComponent(() => import('./features/campaigns/public/WelcomePage.vue'))
const PlayerView = defineAsyncComponent(() => import('./features/players/public/PlayerView.vue'))
provide(HELD_BACK, {
  useHeldBack,
  notice: defineAsyncComponent(() => import('./features/players/public/HeldBackNotice.vue')),
})
provide(OPEN_WEB_LINK, host.openWebLink)

const { header, playerView } = storeToRefs(useCampaign())
// An open dialog may hold something that players must not see.
watch(playerView, closeOverlays)
</script>

<template>
  <PlayerView v-if="header && playerView" />
  <AppShell v-else-if="header" :key="header.id" />
  <WelcomePage v-else />
  <template v-if="!playerView">
    <div class="orbits" />
    <OverlayFrame v-for="overlay in overlays" :key="overlay.key" :overlay />
    <ToastLayer
  /></template>
  <TipLayer />
</template>
