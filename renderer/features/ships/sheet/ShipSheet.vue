<script setup lang="ts">
import { ArrowLeft, Ellipsis, Printer } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import EmblemPicker from '@renderer/features/emblems/public/EmblemPicker.vue'
import { openPrint } from '@renderer/print/public/openPrint'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import type { Ship } from '@shared/ships/schema'
import { aboard } from '@shared/ships/morale/aboard'
import { postedRows } from '@shared/ships/morale/groups'
import { battleOf } from '@shared/ships/morale/situation'
import { shipEntries } from '../shipActions'
import WhereaboutsButton from '../../places/public/WhereaboutsButton.vue'
import ShipAuras from './ShipAuras.vue'
import ShipCommand from './ShipCommand.vue'
import ShipDetails from './ShipDetails.vue'
import ShipStations from './ShipStations.vue'
import ShipWill from './ShipWill.vue'

const { ship } = defineProps<{ ship: Ship }>()
const campaign = useCampaign()
const router = useRouter()
const rows = computed(() => postedRows(ship, aboard(campaign.state, ship)))
</script>

<template>
  <UiScreen>
    <template #title
      ><div class="row nowrap">
        <EmblemPicker collection="ships" :record="ship" :size="32" />
        <h1 class="truncate">{{ ship.name }}</h1>
        <WhereaboutsButton :traveler-id="ship.id" /></div
    ></template>
    <template #actions>
      <UiButton :icon="ArrowLeft" @click="router.push('/ships')">
        {{ battleOf(campaign.state) ? 'Back to the battle' : 'All ships' }}
      </UiButton>
      <ShowToPlayers :choice="{ path: 'ships', id: ship.id }" />
      <UiButton :icon="Printer" @click="openPrint({ document: 'ship', shipId: ship.id })"
        >Morale card</UiButton
      >
      <UiButton
        :icon="Ellipsis"
        :label="`More for ${ship.name}`"
        @click="openMenu($event, shipEntries(ship.id))"
      />
    </template>
    <div class="columns halves">
      <div class="stack">
        <ShipDetails :ship />
        <ShipWill v-if="ship.crewId" :ship :rows />
      </div>
      <div class="stack">
        <ShipCommand :ship :rows />
        <ShipAuras :ship :rows />
        <ShipStations :ship :rows />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.halves {
  --min: 28rem;
}
</style>
