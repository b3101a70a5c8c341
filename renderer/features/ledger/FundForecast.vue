<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue'
import { fundOf } from '@shared/money/funds'
import { balanceForecast, balanceHistory } from '@shared/money/ledger'
import type { Books } from '@shared/money/upkeep/books'
import { forecast, FORECAST_MONTHS } from '@shared/money/upkeep/forecast'
import { flowOf } from '@shared/money/upkeep/lines'
import { worthOf } from '@shared/money/upkeep/worth'
import { troubleText } from '@shared/money/text/upkeep'
import { useCampaign } from '@renderer/stores/campaign'
import UiCard from '@renderer/ui/UiCard.vue'

const FundChart = defineAsyncComponent(() => import('./FundChart.vue'))

const { books } = defineProps<{ books: Books }>()
const campaign = useCampaign()

const past = computed(() => balanceHistory(fundOf(campaign.state, books.fundId), books.month))
const ahead = computed(() => balanceForecast(books))
const months = computed(() =>
  [...forecast(books, FORECAST_MONTHS)].map(({ books: { month }, lines, closing, next }) => {
    const { debt, arrears } = worthOf(campaign.state, [next])
    return {
      month,
      amounts: [flowOf(lines, 1), flowOf(lines, -1), closing, debt, arrears],
      trouble: troubleText(lines, campaign.words),
    }
  }),
)
</script>

<template>
  <UiCard
    title="History and forecast"
    subtitle="The fund as each month closes. The dashed line is what upkeep will do if nothing else happens."
  >
    <div class="chart"><FundChart :past :ahead /></div>
    <div class="months" tabindex="0" role="group" aria-label="Forecast, scrollable">
      <table class="table" aria-label="Forecast">
        <thead>
          <tr>
            <th scope="col">Month</th>
            <th
              v-for="label in ['In', 'Out', 'Fund', 'Debt', 'Arrears']"
              :key="label"
              scope="col"
              class="numeric"
            >
              {{ label }}
            </th>
            <th scope="col">Trouble</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ month, amounts, trouble } in months" :key="month">
            <th scope="row" class="nowrap">{{ campaign.words.month(month) }}</th>
            <td v-for="(cents, index) in amounts" :key="index" :class="['numeric', { muted: cents === 0 }]">
              {{ campaign.words.money(cents) }}
            </td>
            <td class="bad small">{{ trouble }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </UiCard>
</template>

<style scoped>
.chart {
  height: 250px;
}

.months {
  overflow-x: auto;
}
</style>
