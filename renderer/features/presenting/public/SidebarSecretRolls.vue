<script setup lang="ts">
// The setting outlasts a fight and a restart, so it is never out of sight.
import { EyeOff } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'

const campaign = useCampaign()

async function rollOpenly(): Promise<void> {
  const { rollInSecret } = await import('@shared/players/commands/secrets')
  await campaign.act(rollInSecret, { on: false })
}
</script>

<template>
  <button
    v-if="campaign.state.campaign.secretRolls"
    type="button"
    class="side-link small"
    data-tip="Click to roll openly again."
    @click="rollOpenly"
  >
    <EyeOff /><b class="warn">Rolling in secret</b>
  </button>
</template>

<style scoped>
button {
  flex: none;
}
</style>
