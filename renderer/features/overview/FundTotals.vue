<script setup lang="ts">
import { computed } from 'vue'
import { countText } from '@shared/core/text/format'
import type { Books } from '@shared/money/upkeep/books'
import { type Worth, worthOf } from '@shared/money/upkeep/worth'
import { useCampaign } from '@renderer/stores/campaign'
import MoneyFigures, { type Figure } from '../ledger/public/MoneyFigures.vue'

const { funds } = defineProps<{ funds: readonly Books[] }>()
const campaign = useCampaign()

const figures = computed(() => {
  const worth = worthOf(campaign.state, funds)
  const total = (label: string, key: keyof Worth): Figure => {
    const cents = worth[key]
    const tone = cents < 0 || (key === 'arrears' && cents > 0) ? 'bad' : ''
    return {
      label,
      text: campaign.words.money(cents),
      tone,
      tip: `Summed over ${countText(funds.length, 'fund')}`,
    }
  }
  return [
    total('In all funds', 'balance'),
    total('Invested', 'invested'),
    total('Debt', 'debt'),
    total('Arrears', 'arrears'),
  ]
})
</script>

<template>
  <MoneyFigures :figures />
</template>
