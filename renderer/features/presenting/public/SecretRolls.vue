<script setup lang="ts">
import { rollInSecret } from '@shared/players/commands/secrets'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import RevealFighter from '../RevealFighter.vue'

const campaign = useCampaign()
</script>

<template>
  <RevealFighter />
  <UiCheck
    :model-value="campaign.state.campaign.secretRolls === true"
    label="Roll in secret"
    :save="(on) => campaign.dispatch(rollInSecret, { on })"
  />
</template>
