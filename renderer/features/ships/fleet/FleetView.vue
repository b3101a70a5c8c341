<script setup lang="ts">
import { Plus, Rocket, Swords, Zap } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { fleetOf } from '@shared/ships/fleet'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import { openDialog } from '@renderer/ui/overlays'
import CardGrid from '@renderer/ui/CardGrid.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import WhenNear from '@renderer/ui/WhenNear.vue'
import { newShip, shipPath } from '../shipActions'
import ShipCard from './ShipCard.vue'
import TemplateTable from './TemplateTable.vue'
import TriggerTable from './TriggerTable.vue'
import PickShipsDialog from './PickShipsDialog.vue'

/** More fill the window, and the tables below them can wait. */
const FEW_SHIPS = 9

const campaign = useCampaign()
const router = useRouter()

const ships = computed(() => fleetOf(campaign.state))

async function addCrewed(): Promise<void> {
  const shipId = await newShip({ quick: false })
  if (shipId) await router.push(shipPath(shipId))
}

const pickShips = (): Promise<void> => openDialog(PickShipsDialog)

onRouteAction('new', addCrewed)
onRouteAction('quick', () => newShip({ quick: true }))
onRouteAction('battle', () => campaign.state.ships.size > 0 && pickShips())
</script>

<template>
  <UiScreen title="Ships" subtitle="How each crew’s nerve holds under fire.">
    <template v-if="campaign.state.ships.size > 0" #actions>
      <UiButton :icon="Plus" @click="addCrewed">New ship</UiButton>
      <UiButton :icon="Zap" @click="newShip({ quick: true })">Quick ship</UiButton>
      <UiButton kind="primary" :icon="Swords" @click="pickShips">Start battle</UiButton>
    </template>
    <CardGrid v-if="campaign.state.ships.size > 0" v-slot="{ item }" label="Ships" :items="ships" painted
      ><ShipCard :ship="item"
    /></CardGrid>
    <UiEmpty
      v-else
      :icon="Rocket"
      title="No ships yet"
      text="Track a crew’s nerve under fire. Put one of your crews aboard a ship, or make a quick ship for an enemy met in passing."
    >
      <UiButton kind="primary" :icon="Plus" @click="addCrewed">New ship</UiButton>
      <UiButton :icon="Zap" @click="newShip({ quick: true })">Quick ship</UiButton>
    </UiEmpty>
    <WhenNear :at-once="ships.length <= FEW_SHIPS"
      ><UiCard title="Enemy ships" subtitle="In a battle, Add enemy brings one in for that battle alone."
        ><TemplateTable
      /></UiCard>
      <UiCard title="Morale triggers"><TriggerTable /></UiCard
    ></WhenNear>
  </UiScreen>
</template>
