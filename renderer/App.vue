<script setup lang="ts">
import { storeToRefs } from 'pinia'
import { defineAsyncComponent, provide, watch } from 'vue'
import AppShell from './features/shell/AppShell.vue'
import { useCampaign } from './stores/campaign'
import OverlayFrame from './ui/OverlayFrame.vue'
import { closeOverlays, overlays } from './ui/overlays'
import { READ_ONLY } from './ui/readOnly'
import TipLayer from './ui/TipLayer.vue'
import ToastLayer from './ui/ToastLayer.vue'

const WelcomePage = defineAsyncComponent(() => import('./features/campaigns/public/WelcomePage.vue'))

const { header, playerView } = storeToRefs(useCampaign())
provide(READ_ONLY, playerView)
// An open dialog may hold something that players must not see.
watch(playerView, closeOverlays)
</script>

<template>
  <AppShell v-if="header" :key="header.id" />
  <WelcomePage v-else />
  <OverlayFrame v-for="overlay in overlays" :key="overlay.key" :overlay />
  <ToastLayer />
  <TipLayer />
</template>
