<script setup lang="ts">
import { Dices, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Id } from '@shared/core/fields'
import type { Battle, Offer } from '@shared/ships/battleSchema'
import { fireTrigger } from '@shared/ships/commands/morale'
import { dismissOffer } from '@shared/ships/commands/offers'
import type { Situation } from '@shared/ships/morale/situation'
import { CAPTAIN_ROW, WRECK_ROW } from '@shared/ships/morale/triggers'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { autoRoll } from '../autoRoll'
import BoardingDialog from './BoardingDialog.vue'

const { situations } = defineProps<{ situations: readonly Situation[]; battle: Battle }>()
const campaign = useCampaign()
const router = useRouter()

const offers = computed(() =>
  situations.flatMap(({ combatant: { shipId, offers } }) => offers.map((offer) => ({ shipId, ...offer }))),
)

function offerText({ shipId, kind, aboutId }: Offer & { shipId: Id }): string {
  const { name } = campaign.words
  return {
    wreck: `${name(shipId)} has seen ${name(aboutId)} destroyed.`,
    captain: `The captain of ${name(shipId)} is down.`,
    boarding: `There are boarders on ${name(shipId)}.`,
  }[kind]
}

const roll = ({ shipId, kind }: Offer & { shipId: Id }): Promise<void> =>
  campaign.act(fireTrigger, { shipId, row: kind === 'wreck' ? WRECK_ROW : CAPTAIN_ROW, auto: autoRoll.value })

async function board(shipId: Id): Promise<void> {
  if (await openDialog(BoardingDialog, { shipId, situations })) await router.push('/encounter')
}
</script>

<template>
  <div v-if="battle.boarding" class="callout warn stack tight small">
    <p>
      Boarders from {{ campaign.words.name(battle.boarding.attacker.shipId) }} are fighting for
      {{ campaign.words.name(battle.boarding.defender.shipId) }}.
    </p>
    <div><UiButton :icon="Swords" @click="router.push('/encounter')">Go to the fight</UiButton></div>
  </div>
  <div
    v-for="offer in offers"
    :key="Object.values(offer).join()"
    class="callout warn stack tight small"
    role="group"
    :aria-label="offerText(offer)"
  >
    <p>{{ offerText(offer) }}</p>
    <div class="row">
      <UiButton v-if="offer.kind === 'boarding'" :icon="Swords" @click="board(offer.shipId)"
        >Fight it out</UiButton
      >
      <UiButton v-else :icon="Dices" @click="roll(offer)">Make the save</UiButton>
      <UiButton kind="quiet" @click="campaign.act(dismissOffer, offer)">Pass over</UiButton>
    </div>
  </div>
</template>
