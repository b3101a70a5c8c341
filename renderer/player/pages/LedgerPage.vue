<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { ListedFund } from '@shared/money/players'
import type { PlayerState } from '@shared/players/listing'
import { entryList, moneyIn, monthIn, statementFigures, statementOf } from '@shared/players/reading'
import { useLink } from '../links'
import PlayerFigures from '../parts/PlayerFigures.vue'
import PlayerList from '../parts/PlayerList.vue'
import PlayerLists from '../parts/PlayerLists.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
/** Only the party's main funds have an outlook. */
const first = computed(() => state.funds.find(({ outlook }) => outlook) ?? (state.funds[0] as ListedFund))
const fund = computed(() => state.funds.find(({ key }) => key === chosen) ?? first.value)
const months = computed(() => fund.value.months.map(({ month }) => month).reverse())
const picked = shallowRef<number>()
const month = computed({
  get: () => months.value.find((each) => each === picked.value) ?? months.value[0] ?? state.campaign.month,
  set: (value) => (picked.value = value),
})
const statement = computed(() => statementOf(fund.value, month.value))
/** A published page and the player window lack the old entries of all but the party's main funds. */
const hasEntries = computed(() => statement.value.entries.length > 0 || !months.value.includes(month.value))
</script>

<template>
  <nav v-if="state.funds.length > 1" class="way row nowrap" aria-label="Funds">
    <a
      v-for="{ key, name } in state.funds"
      :key
      :class="['badge large', { accent: key === fund.key }]"
      :href="link('ledger', key)"
      :aria-current="key === fund.key ? 'page' : undefined"
      >{{ name }}</a
    >
  </nav>
  <div class="row">
    <h1>{{ fund.name }}</h1>
    <p class="figure accent">{{ moneyIn(state, fund.cents) }}</p>
    <select v-if="months.length > 0" v-model="month" class="control push" aria-label="Month">
      <option v-for="each in months" :key="each" :value="each">{{ monthIn(state, each) }}</option>
    </select>
  </div>
  <PlayerFigures :figures="statementFigures(state, statement)" />
  <PlayerList v-if="hasEntries" :key="month" class="entries" :list="entryList(state, statement)" />
  <p v-else class="card muted">Only the totals of this month are here. Ask your GM for its statement.</p>
  <PlayerFigures v-if="fund.outlook" :figures="fund.outlook.figures" />
  <PlayerLists :lists="[...(fund.outlook ? [fund.outlook.upkeep] : []), fund.investments, fund.debts]" />
</template>

<style scoped>
nav {
  padding-bottom: 4px;
  overflow: auto;
}

a {
  text-decoration: none;
}

select.control {
  width: auto;
}

@media (width < 640px) {
  .entries :deep(:is(th, td):nth-child(2)) {
    display: none;
  }
}
</style>
