<script setup lang="ts">
import { computed } from 'vue'
import type { Books } from '@shared/money/upkeep/books'
import { outlookOf } from '@shared/money/upkeep/forecast'
import { worthOf } from '@shared/money/upkeep/worth'
import { cashArithmetic, cashText, cashTone, netArithmetic, signedMoney } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import MoneyFigures, { type Figure } from './public/MoneyFigures.vue'

const { books } = defineProps<{ books: Books }>()
const campaign = useCampaign()

const figures = computed((): Figure[] => {
  const { words } = campaign
  const { balance, invested, debt, arrears } = worthOf(campaign.state, [books])
  const outlook = outlookOf(books)
  return [
    { label: 'Fund', text: words.money(balance), tone: balance < 0 ? 'bad' : '' },
    {
      label: 'Monthly net',
      text: signedMoney(outlook.net, words),
      tone: outlook.net > 0 ? 'good' : '',
      tip: netArithmetic(outlook, words),
    },
    {
      label: 'Cash left',
      text: cashText(outlook),
      tone: cashTone(outlook),
      tip: cashArithmetic(outlook, books.month, words),
    },
    { label: 'Invested', text: words.money(invested) },
    { label: 'Debt', text: words.money(debt) },
    { label: 'Arrears', text: words.money(arrears), tone: arrears > 0 ? 'bad' : '' },
  ]
})
</script>

<template>
  <MoneyFigures :figures />
</template>
