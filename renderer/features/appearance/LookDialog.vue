<script setup lang="ts">
import { computed, shallowReactive } from 'vue'
import { buyLook } from '@shared/appearance/commands/appearance'
import type { Crew } from '@shared/crews/schema'
import { RAGTAG } from '@shared/appearance/kinds'
import {
  appearanceOf,
  headsToDress,
  monthlyCost,
  styleById,
  temporaryCost,
} from '@shared/appearance/appearance'
import FundCheck from '@renderer/features/licenses/public/FundCheck.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { namedOptions } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const { state, words } = campaign
const { rules } = state.campaign
const heads = headsToDress(state, crew)
const { worn } = appearanceOf(state, crew)
const styles = rules.styles.filter(({ id }) => id !== worn.id)

const draft = shallowReactive({
  styleId: styles.find(({ id }) => id !== RAGTAG)?.id ?? RAGTAG,
  visitedClothier: false,
  overdraw: false,
})
const style = computed(() => styleById(rules, draft.styleId))
const cents = computed(() => temporaryCost(rules, style.value, heads))
</script>

<template>
  <UiDialog
    title="Temporary look"
    action-label="Buy the look"
    :action="() => campaign.dispatch(buyLook, { crewId: crew.id, ...draft })"
  >
    <UiSelect v-model="draft.styleId" label="Style" :options="namedOptions(styles)" />
    <div class="row">
      <span class="figure">{{ words.money(cents) }}</span>
      <span class="muted"
        >half of {{ words.money(monthlyCost(rules, style, heads)) }} a month, paid once</span
      >
    </div>
    <p class="muted">It needs no servants, and lasts until you end it or the month closes.</p>
    <UiCheck v-model="draft.visitedClothier" label="They have been to a clothier" />
    <FundCheck v-model="draft.overdraw" :crew-id="crew.id" :cents />
  </UiDialog>
</template>
