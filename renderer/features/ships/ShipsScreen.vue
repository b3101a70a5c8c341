<script setup lang="ts">
import { computed } from 'vue'
import PrepBeside from '@renderer/features/notes/public/PrepBeside.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { battleOf } from '@shared/ships/morale/situation'
import BattleView from './battle/BattleView.vue'
import FleetView from './fleet/FleetView.vue'
import ShipSheet from './sheet/ShipSheet.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const ship = computed(() => campaign.state.ships.get(id ?? ''))
const battle = computed(() => battleOf(campaign.state))
</script>

<template>
  <ShipSheet v-if="ship" :ship />
  <PrepBeside v-else-if="battle"><BattleView :battle /></PrepBeside>
  <FleetView v-else />
</template>
