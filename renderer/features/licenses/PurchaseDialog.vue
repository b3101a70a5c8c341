<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { buyGear } from '@shared/gear/commands/gear'
import { priceRow, quote } from '@shared/standing/prices'
import { reputationOf } from '@shared/standing/reputation'
import { priceText, quoteText } from '@shared/standing/text'
import ReputationBadge from '@renderer/features/reputation/public/ReputationBadge.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { factionOptions } from '../reputation/public/factionOptions'
import GearFields from './GearFields.vue'
import FundCheck from './public/FundCheck.vue'

const { crewId, factionId } = defineProps<{ crewId: string; factionId: string | null }>()
const campaign = useCampaign()
const draft = shallowReactive({
  factionId,
  name: '',
  lc: 4,
  quantity: 1,
  eachCents: 0,
  gift: false,
  overdraw: false,
})

const sellers = factionOptions(factionId, 'The open market')
const reputation = computed(() =>
  draft.factionId ? reputationOf(campaign.state, crewId, draft.factionId) : null,
)
const row = computed(() => priceRow(campaign.state.campaign.rules, reputation.value))
const price = computed(() => quote(row.value, draft.eachCents, draft.quantity))
const gift = computed(() => draft.gift && row.value.gifts)
const lockedOut = computed(
  () =>
    !price.value &&
    `${campaign.words.name(draft.factionId)} will not sell to ${campaign.words.name(crewId)}.`,
)
</script>

<template>
  <UiDialog
    :title="`Buy gear for ${campaign.words.name(crewId)}`"
    :action-label="gift ? 'Accept gift' : 'Buy'"
    :why="lockedOut"
    :action="() => campaign.dispatch(buyGear, { ...draft, crewId, gift })"
  >
    <UiSelect v-model="draft.factionId" label="Seller" :options="sellers" />
    <div v-if="draft.factionId" class="row">
      <ReputationBadge :value="reputation" />
      <span class="muted">{{ priceText(row) }}</span>
      <UiCheck v-if="row.gifts" v-model="draft.gift" class="push" label="It is a gift" />
    </div>
    <GearFields v-model:name="draft.name" v-model:lc="draft.lc" v-model:quantity="draft.quantity" :crew-id>
      <UiField v-model="draft.eachCents" label="List price, each" :codec="money" />
    </GearFields>
    <p v-if="!price" class="callout bad" role="status">{{ lockedOut }}</p>
    <template v-else-if="!gift">
      <div class="row">
        <span class="figure">{{ campaign.words.money(price.cents) }}</span>
        <span v-if="price.markupCents" class="muted">{{ quoteText(price, campaign.words) }}</span>
      </div>
      <FundCheck v-model="draft.overdraw" :crew-id :cents="price.cents" />
    </template>
  </UiDialog>
</template>
