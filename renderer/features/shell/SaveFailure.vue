<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { perform } from './actions'

const campaign = useCampaign()
</script>

<template>
  <div class="callout bad row" role="alert">
    <p class="grow">
      <b>Your last change was not saved.</b> {{ campaign.failure }} Everything before it is safe, and the
      screen shows what is stored.
    </p>
    <UiButton @click="perform('exportCampaign')">Export campaign</UiButton>
  </div>
</template>
