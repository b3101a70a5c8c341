<script setup lang="ts">
import { Pin } from '@lucide/vue'
import { keepShip } from '@shared/ships/commands/templates'
import type { Ship } from '@shared/ships/schema'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

defineProps<{ ship: Ship }>()
const campaign = useCampaign()
</script>

<template>
  <UiButton
    v-if="ship.temporary"
    style="--control: 24px"
    kind="quiet"
    :icon="Pin"
    :label="`Keep ${ship.name} after the battle`"
    @click="campaign.act(keepShip, { shipId: ship.id })"
  />
</template>
