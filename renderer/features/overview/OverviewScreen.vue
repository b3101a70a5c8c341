<script setup lang="ts">
import { useCampaign } from '@renderer/stores/campaign'
import UiScreen from '@renderer/ui/UiScreen.vue'

const campaign = useCampaign()
</script>

<template>
  <UiScreen :title="campaign.state.campaign.name" />
</template>
