<script setup lang="ts">
import { Flag, Plus, StepForward, Zap } from '@lucide/vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { endBattle, endRound, joinBattle } from '@shared/ships/commands/battle'
import { byName } from '@shared/core/lists'
import { isInBattle } from '@shared/ships/morale/situation'
import { autoRoll } from '../autoRoll'
import { newShip } from '../shipActions'

defineProps<{ owed: string | null }>()
const campaign = useCampaign()

function addShip(event: Event): Promise<void> {
  const reserves = byName(campaign.state.ships.values()).filter(({ id }) => !isInBattle(campaign.state, id))
  return openMenu(event, [
    ...reserves.map(({ id, name }) => ({
      label: name,
      run: () => campaign.dispatch(joinBattle, { shipId: id }),
    })),
    { label: 'Quick ship…', icon: Zap, run: () => newShip({ quick: true, join: true }) },
    { label: 'New ship…', icon: Plus, run: () => newShip({ quick: false, join: true }) },
  ])
}

async function end(): Promise<void> {
  await campaign.act(endBattle, null)
  if (campaign.state.battles.size === 0) toast('The battle is over. Its summary is in the journal.')
}
</script>

<template>
  <UiCheck v-model="autoRoll" label="Roll for me" data-tip="The app makes every roll without asking." />
  <UiButton :icon="Plus" @click="addShip">Add ship</UiButton>
  <UiButton :icon="Flag" @click="end">End battle</UiButton>
  <UiButton kind="primary" :icon="StepForward" :why="owed" @click="campaign.act(endRound, { auto: autoRoll })"
    >Next round</UiButton
  >
</template>
