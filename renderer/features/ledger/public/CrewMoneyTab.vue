<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { booksOf } from '@shared/money/upkeep/books'
import { useCampaign } from '@renderer/stores/campaign'
import DebtList from '../DebtList.vue'
import FundActions from '../FundActions.vue'
import FundFigures from '../FundFigures.vue'
import InvestmentList from '../InvestmentList.vue'
import RecurringList from '../RecurringList.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const books = computed(() => booksOf(campaign.state, crew))
</script>

<template>
  <div class="stack">
    <p v-if="!crew.keepsBooks" class="callout">
      {{ crew.name }} keeps no books: nothing here is billed, and nothing lapses.
    </p>
    <div class="row">
      <p class="grow">
        <template v-if="!crew.ownFund"
          >Draws on the fund of {{ campaign.words.name(books.fundId) }}.
        </template>
        <a :href="`#/ledger/${crew.id}`">See the entries and forecast</a>
      </p>
      <FundActions :crew />
    </div>
    <FundFigures :books />
    <RecurringList :crew />
    <DebtList :crew />
    <InvestmentList :crew />
  </div>
</template>
