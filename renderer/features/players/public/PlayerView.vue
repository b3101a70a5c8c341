<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

const campaign = useCampaign()
</script>

<template>
  <main class="stack">
    <h1>Player view</h1>
    <p role="status">Secrets are hidden. Read-only.</p>
    <UiButton @click="campaign.setPlayerView(false)">Leave player view</UiButton>
  </main>
</template>
