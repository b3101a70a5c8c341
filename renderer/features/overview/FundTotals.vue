<script setup lang="ts">
import { computed } from 'vue'
import { sum } from '@shared/core/lists'
import { countText } from '@shared/core/text/format'
import type { Books } from '@shared/money/upkeep/books'
import { type Worth, worthOf } from '@shared/money/upkeep/worth'
import { useCampaign } from '@renderer/stores/campaign'
import MoneyFigures, { type Figure } from '../ledger/public/MoneyFigures.vue'

const { funds } = defineProps<{ funds: readonly Books[] }>()
const campaign = useCampaign()

const figures = computed(() => {
  const worths = funds.map((books) => worthOf(campaign.state, books))
  const total = (label: string, key: keyof Worth): Figure => {
    const cents = sum(worths, (worth) => worth[key])
    const tone = cents < 0 || (key === 'arrears' && cents > 0) ? 'bad' : ''
    return {
      label,
      text: campaign.words.money(cents),
      tone,
      tip: `Summed over ${countText(worths.length, 'fund')}`,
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
