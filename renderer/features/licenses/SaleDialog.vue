<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { sellGear } from '@shared/gear/commands/parting'
import { offerFor } from '@shared/gear/resale'
import type { Gear } from '@shared/gear/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, money } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'

const { gear } = defineProps<{ gear: Gear }>()
const campaign = useCampaign()
const { state, words } = campaign
const draft = shallowReactive({
  gearId: gear.id,
  factionId: null as string | null,
  quantity: gear.quantity,
  eachCents: gear.listCents ?? 0,
})
const buyers = factionOptions(null, 'The open market')
const listCents = computed(() => draft.eachCents * draft.quantity)
const offer = computed(() => offerFor(state, gear.crewId, draft.factionId, listCents.value))
const lockedOut = computed(
  () => !offer.value && `${words.name(draft.factionId)} will not buy from ${words.name(gear.crewId)}.`,
)
const arithmetic = computed(() => {
  const moved = offer.value ? offer.value.cents - offer.value.resaleCents : 0
  const reputation = moved ? ` ${moved < 0 ? '−' : '+'} ${words.money(Math.abs(moved))} for reputation` : ''
  return `${state.campaign.rules.resale}% of ${words.money(listCents.value)} list${reputation}`
})
</script>

<template>
  <UiDialog
    :title="`Sell ${gear.name}`"
    action-label="Sell"
    :why="lockedOut"
    :action="() => campaign.dispatch(sellGear, { ...draft })"
  >
    <div class="columns" style="--min: 8rem">
      <UiField v-model="draft.quantity" label="Quantity" :codec="integer" />
      <UiField
        v-model="draft.eachCents"
        label="List price, each"
        :codec="money"
        :autofocus="!gear.listCents"
      />
    </div>
    <UiSelect v-model="draft.factionId" label="Buyer" :options="buyers" />
    <div v-if="offer" class="row">
      <span class="figure">{{ words.money(offer.cents) }}</span>
      <span class="muted">{{ arithmetic }}</span>
    </div>
    <p v-else class="callout bad" role="status">{{ lockedOut }}</p>
  </UiDialog>
</template>
