<script setup lang="ts">
import { Plus, Skull, Zap } from '@lucide/vue'
import { computed } from 'vue'
import SecretRolls from '@renderer/features/presenting/public/SecretRolls.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { joinBattle } from '@shared/ships/commands/battle'
import { fleetOf } from '@shared/ships/fleet'
import { isInBattle } from '@shared/ships/morale/situation'
import type { Battle } from '@shared/ships/battleSchema'
import { addShipFromTemplate } from '@shared/ships/commands/templates'
import { shipTemplatesOf } from '@shared/ships/templates'
import { countText, numberText } from '@shared/core/text/format'
import { autoRoll } from '../autoRoll'
import { newShip } from '../shipActions'
import { roundActions } from './roundActions'

const { battle } = defineProps<{ battle: Battle; isRoundOver: boolean }>()
const campaign = useCampaign()
const actions = computed(() => roundActions(battle))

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
</script>

<template>
  <SecretRolls />
  <UiCheck v-model="autoRoll" label="Roll for me" data-tip="The app makes every roll without asking." />
  <UiButton :icon="Plus" @click="addShip">Add ship</UiButton>
  <UiButton :icon="Skull" @click="addEnemy">Add enemy</UiButton>
  <ActionButton :action="actions.end" />
  <ActionButton kind="primary" :action="actions.next" :data-turn="isRoundOver || undefined" />
</template>
