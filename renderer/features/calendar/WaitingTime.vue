<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { registry } from '@shared/campaign/registry'
import { goOn, stayHere } from '@shared/time/commands/pass'
import { decisionsOf } from '@shared/time/due'
import { stopOf } from '@shared/time/passing'
import type { GameDate } from '@shared/time/schema'
import { shortDateText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import { afterPassing } from './public/afterPassing'

const { until } = defineProps<{ until: GameDate }>()
const campaign = useCampaign()
const router = useRouter()

const goal = computed(() =>
  shortDateText(campaign.state.campaign.calendar, until, campaign.state.campaign.today),
)
const obstacle = computed(() =>
  stopOf(registry, campaign.state) === 'upkeep'
    ? { text: 'Close the month to go on.', address: '/upkeep', action: 'Upkeep' }
    : decisionsOf(registry, campaign.state)[0],
)

async function resume(): Promise<void> {
  const stop = await campaign.act(goOn, null)
  if (stop !== undefined) await afterPassing(router, stop)
}
</script>

<template>
  <div class="waiting stack tight small" role="group" aria-label="Time waiting to pass">
    <p>Paused on the way to {{ goal }}. {{ obstacle?.text }}</p>
    <div class="row tight">
      <UiButton v-if="obstacle" @click="router.push(obstacle.address)">{{ obstacle.action }}</UiButton>
      <UiButton v-else kind="primary" @click="resume">Go on</UiButton>
      <UiButton kind="quiet" @click="campaign.act(stayHere, null)">Stay here</UiButton>
    </div>
  </div>
</template>

<style scoped>
.waiting {
  --control: 24px;
  padding: 6px 8px 6px 10px;
  border-radius: var(--radius);
  background: var(--accent-soft);
}
</style>
