<script setup lang="ts">
import { Flag, Plus, Skull, StepForward, Zap } from '@lucide/vue'
import SecretRolls from '@renderer/features/presenting/public/SecretRolls.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { endBattle, endRound, joinBattle } from '@shared/ships/commands/battle'
import { fleetOf } from '@shared/ships/fleet'
import { isInBattle } from '@shared/ships/morale/situation'
import type { Battle } from '@shared/ships/battleSchema'
import { addShipFromTemplate } from '@shared/ships/commands/templates'
import { shipTemplatesOf } from '@shared/ships/templates'
import { barToLeaving } from '@shared/ships/text/battle'
import { countText, listText, numberText } from '@shared/core/text/format'
import { autoRoll } from '../autoRoll'
import { newShip } from '../shipActions'

defineProps<{ battle: Battle; owed: string | null; isRoundOver: boolean }>()
const campaign = useCampaign()

function addShip(event: Event): Promise<void> {
  const reserves = fleetOf(campaign.state).filter(({ id }) => !isInBattle(campaign.state, id))
  return openMenu(event, [
    ...reserves.map(({ id, name }) => ({
      label: name,
      run: () => campaign.dispatch(joinBattle, { shipId: id }),
    })),
    { label: 'Quick ship…', icon: Zap, run: () => newShip({ quick: true, join: true }) },
    { label: 'New ship…', icon: Plus, run: () => newShip({ quick: false, join: true }) },
  ])
}

const addEnemy = (event: Event): Promise<void> =>
  openMenu(
    event,
    shipTemplatesOf(campaign.state).map(({ id, name, maxHull, heads }) => ({
      label: `${name} · ${numberText(maxHull)} hull, ${countText(heads, 'head')}`,
      run: () => campaign.dispatch(addShipFromTemplate, { templateId: id }),
    })),
  )

async function end(): Promise<void> {
  const ships = [...campaign.state.ships.values()]
  await campaign.act(endBattle, null)
  const left = ships.filter(({ id }) => !campaign.state.ships.has(id)).map(({ name }) => name)
  const gone = left.length > 0 ? ` ${listText(left, 3)} left the list of ships.` : ''
  if (campaign.state.battles.size === 0) toast(`The battle is over. Its summary is in the journal.${gone}`)
}
</script>

<template>
  <SecretRolls />
  <UiCheck v-model="autoRoll" label="Roll for me" data-tip="The app makes every roll without asking." />
  <UiButton :icon="Plus" @click="addShip">Add ship</UiButton>
  <UiButton :icon="Skull" @click="addEnemy">Add enemy</UiButton>
  <UiButton :icon="Flag" :why="barToLeaving(battle)" @click="end">End battle</UiButton>
  <UiButton
    kind="primary"
    :icon="StepForward"
    :why="owed"
    :data-turn="isRoundOver || undefined"
    @click="campaign.act(endRound, { auto: autoRoll })"
    >Next round</UiButton
  >
</template>
