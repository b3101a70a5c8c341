<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { appearanceOf } from '@shared/appearance/appearance'
import { fundHolder, fundOf } from '@shared/money/funds'
import { balanceForecast, balanceHistory } from '@shared/money/ledger'
import { headsOf, rosterOf } from '@shared/crews/roster'
import type { Books } from '@shared/money/upkeep/books'
import { FORECAST_MONTHS, outlookOf } from '@shared/money/upkeep/forecast'
import { countText } from '@shared/core/text/format'
import { cashArithmetic, cashText, cashTone, netArithmetic, signedMoney } from '@shared/money/text/upkeep'
import RecordEmblem from '@renderer/features/emblems/public/RecordEmblem.vue'
import { useCampaign } from '@renderer/stores/campaign'
import FundSparkline from './FundSparkline.vue'

/** A crew that draws on another's fund has no books. */
const { crew, books } = defineProps<{ crew: Crew; books?: Books }>()
const campaign = useCampaign()

const about = computed(() => {
  const heads = countText(headsOf(rosterOf(campaign.state, crew)), 'head')
  return `${heads} · ${appearanceOf(campaign.state, crew).worn.name}`
})
const fund = computed(() => fundOf(campaign.state, crew.id))
const outlook = computed(() => books && outlookOf(books))
</script>

<template>
  <div class="crew">
    <RecordEmblem class="crest" :record="crew" :size="40" />
    <div class="title row nowrap">
      <a class="name truncate" :href="`#/crews/${crew.id}`">{{ crew.name }}</a>
      <span class="about small muted truncate">{{ about }}</span>
    </div>
    <template v-if="books && outlook">
      <dl>
        <div>
          <dt>Fund</dt>
          <dd class="truncate">
            <a :class="{ bad: fund.balance < 0 }" :href="`#/ledger/${crew.id}`">{{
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
            :class="cashTone(outlook)"
            tabindex="0"
            :data-tip="cashArithmetic(outlook, books.month, campaign.words)"
          >
            {{ cashText(outlook) }}
          </dd>
        </div>
      </dl>
      <FundSparkline
        class="trend"
        :past="balanceHistory(fund, books.month, FORECAST_MONTHS)"
        :ahead="balanceForecast(books)"
      />
    </template>
    <p v-else-if="!crew.keepsBooks" class="muted truncate">Keeps no books</p>
    <p v-else class="muted truncate">Draws on the fund of {{ fundHolder(campaign.state, crew).name }}</p>
  </div>
</template>

<style scoped>
.crew {
  display: grid;
  grid-template-columns: 40px minmax(0, 1fr) 24%;
  align-content: center;
  gap: 3px 12px;
  padding: 0 14px;

  > * {
    grid-column: 2;
  }
}

.title {
  align-items: baseline;
}

a {
  color: var(--tone, inherit);
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
}

.about {
  flex: 1 1 6rem;
}

.name {
  font: 600 1.1rem/1.3 var(--font-display);
}

dl {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 8px;
  margin: 0;
}

dt {
  color: var(--muted);
  font-size: var(--small);
}

dd {
  margin: 0;
  font-weight: 600;
}

.crew > .crest {
  grid-area: 1 / 1 / 3;
  align-self: center;
}

.crew > .trend {
  grid-area: 1 / 3 / 3;
  align-self: center;
}
</style>
