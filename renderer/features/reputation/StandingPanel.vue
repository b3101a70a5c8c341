<script setup lang="ts">
import { Dices, Handshake, ShoppingCart } from '@lucide/vue'
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import type { Faction } from '@shared/standing/schema'
import { priceRow } from '@shared/standing/prices'
import { firstImpression, reputationOf, REPUTATIONS } from '@shared/standing/reputation'
import { signedText } from '@shared/core/text/format'
import { impressionText, priceText, reputationText } from '@shared/standing/text'
import { reactionDialog } from '@renderer/features/jobs/public/reaction'
import { purchaseDialog } from '@renderer/features/licenses/public/purchase'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import { meetCell, setCell, standingChange } from './changes'
import KnockOnOffer from './KnockOnOffer.vue'
import LatestReason from './LatestReason.vue'
import ReputationBadge from './public/ReputationBadge.vue'
import { shadeOf } from './public/shade'
import StandingHistory from './StandingHistory.vue'

const { crew, faction } = defineProps<{ crew: Crew; faction: Faction }>()
const campaign = useCampaign()

const cell = computed(() => ({ crewId: crew.id, factionId: faction.id }))
const value = computed(() => reputationOf(campaign.state, crew.id, faction.id))
const impression = computed(() => firstImpression(campaign.state, crew, faction))
const prices = computed(() => priceRow(campaign.state.campaign.rules, value.value))
const set = (next: number | null): Promise<void> => setCell(cell.value, next).catch(reportError)
</script>

<template>
  <div class="row">
    <span class="grow truncate">{{ crew.name }}</span>
    <ReputationBadge :value />
  </div>
  <div class="scale" role="group" aria-label="Set the reputation">
    <button
      v-for="each in REPUTATIONS"
      :key="each"
      type="button"
      :style="shadeOf(each)"
      :aria-label="reputationText(each)"
      :aria-pressed="each === value"
      :data-tip="reputationText(each)"
      @click="set(each)"
    >
      {{ signedText(each) }}
    </button>
  </div>
  <p v-if="value !== null" class="small muted">Purchases: {{ priceText(prices).toLowerCase() }}.</p>
  <p v-else class="small muted">{{ impressionText(impression) }} Pick a number to overrule that.</p>
  <div class="row">
    <UiButton v-if="value === null" :icon="Handshake" @click="meetCell(cell)">
      Meet at {{ signedText(impression.value) }}
    </UiButton>
    <UiButton
      :icon="ShoppingCart"
      :why="prices.markup === null && 'They will not sell to this crew.'"
      @click="purchaseDialog(crew.id, faction.id)"
    >
      Buy gear
    </UiButton>
    <UiButton :icon="Dices" @click="reactionDialog(cell)">Reaction</UiButton>
    <UiButton v-if="value !== null" kind="quiet" @click="set(null)">Mark as not met</UiButton>
  </div>
  <LatestReason v-if="standingChange" :cell="standingChange" />
  <KnockOnOffer />
  <StandingHistory v-bind="cell" />
</template>

<style scoped>
.scale {
  display: flex;
  flex: none;

  button {
    flex: 1 0 24px;
    height: var(--control);
    font-size: var(--small);

    &:hover,
    &[aria-pressed='true'] {
      box-shadow: inset 0 0 0 2px var(--text);
      font-weight: 600;
    }
  }
}
</style>
