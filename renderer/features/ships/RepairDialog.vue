<script setup lang="ts">
import { shallowReactive } from 'vue'
import { activeCrews } from '@shared/crews/family'
import { buyRepairs, changeHull } from '@shared/ships/commands/hull'
import type { Ship } from '@shared/ships/schema'
import FundCheck from '@renderer/features/licenses/public/FundCheck.vue'
import PayerSelect from '@renderer/features/licenses/public/PayerSelect.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, money } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { ship, points = Infinity } = defineProps<{ ship: Ship; points?: number }>()
const campaign = useCampaign()
const draft = shallowReactive({
  shipId: ship.id,
  points: Math.min(points, ship.maxHull - ship.hull),
  cents: 0,
  crewId: ship.crewId ?? activeCrews(campaign.state)[0]?.id ?? '',
  overdraw: false,
})

async function repair(): Promise<true> {
  if (draft.cents === 0)
    await campaign.dispatch(changeHull, { shipId: ship.id, kind: 'repair', points: draft.points })
  else await campaign.dispatch(buyRepairs, { ...draft })
  return true
}
</script>

<template>
  <UiDialog
    :title="`Repair ${ship.name}`"
    :action-label="draft.cents === 0 ? 'Repair for free' : 'Pay and repair'"
    :action="repair"
  >
    <div class="columns" style="--min: 8rem">
      <UiField v-model="draft.points" label="Hull points" :codec="integer" />
      <UiField v-if="draft.crewId" v-model="draft.cents" label="Cost" :codec="money" />
    </div>
    <template v-if="draft.cents > 0">
      <PayerSelect v-model="draft.crewId" />
      <FundCheck v-model="draft.overdraw" :crew-id="draft.crewId" :cents="draft.cents" />
    </template>
  </UiDialog>
</template>
