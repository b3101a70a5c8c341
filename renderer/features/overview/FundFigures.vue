<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { fundHolder, fundOf } from '@shared/money/funds'
import { balanceForecast, balanceHistory } from '@shared/money/ledger'
import { cashArithmetic, cashText, cashTone, netArithmetic, signedMoney } from '@shared/money/text/upkeep'
import type { Books } from '@shared/money/upkeep/books'
import { FORECAST_MONTHS, outlookOf } from '@shared/money/upkeep/forecast'
import { useCampaign } from '@renderer/stores/campaign'
import FundSparkline from './FundSparkline.vue'

/** A crew that draws on another's fund has no books. */
const { crew, books } = defineProps<{ crew: Crew; books?: Books }>()
const campaign = useCampaign()

const fund = computed(() => fundOf(campaign.state, crew.id))
const outlook = computed(() => books && outlookOf(books))
</script>

<template>
  <div v-if="books && outlook" class="fund">
    <dl>
      <div>
        <dt>Fund</dt>
        <dd class="truncate">
          <a :class="['quiet-link', { bad: fund.balance < 0 }]" :href="`#/ledger/${crew.id}`">{{
            campaign.words.money(fund.balance)
          }}</a>
        </dd>
      </div>
      <div>
        <dt>Monthly net</dt>
        <dd
          :class="['truncate', { good: outlook.net > 0 }]"
          tabindex="0"
          :data-tip="netArithmetic(outlook, campaign.words)"
        >
          {{ signedMoney(outlook.net, campaign.words) }}
        </dd>
      </div>
      <div>
        <dt>Cash left</dt>
        <dd
          :class="['truncate', cashTone(outlook)]"
          tabindex="0"
          :data-tip="cashArithmetic(outlook, books.month, campaign.words)"
        >
          {{ cashText(outlook) }}
        </dd>
      </div>
    </dl>
    <FundSparkline
      :past="balanceHistory(fund, books.month, FORECAST_MONTHS)"
      :ahead="balanceForecast(books)"
    />
  </div>
  <p v-else-if="!crew.keepsBooks" class="muted truncate">Keeps no books</p>
  <p v-else class="muted truncate">Draws on the fund of {{ fundHolder(campaign.state, crew).name }}</p>
</template>

<style scoped>
.fund {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 20%;
  gap: 8px;
}

dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, auto));
  gap: 8px;
}

dt {
  color: var(--muted);
  font-size: var(--small);
  white-space: nowrap;
}

dd {
  font-weight: 600;
}
</style>
