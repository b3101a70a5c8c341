<script lang="ts">
/** The screen comes back to the crew that it last showed. */
let lastShown = ''
</script>

<script setup lang="ts">
import { BookOpen, Plus } from '@lucide/vue'
import { computed, watchEffect } from 'vue'
import { useRouter } from 'vue-router'
import { byAge } from '@shared/core/lists'
import { crewTree } from '@shared/crews/family'
import { booksOf } from '@shared/money/upkeep/books'
import { useCampaign } from '@renderer/stores/campaign'
import { useQueryChoice } from '@renderer/ui/queryChoice'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import { newCrew } from '../crews/public/newCrew'
import { RecordEmblem } from '../emblems/public/emblems'
import CategoryTotals from './CategoryTotals.vue'
import DebtList from './DebtList.vue'
import FundActions from './FundActions.vue'
import FundFigures from './FundFigures.vue'
import FundForecast from './FundForecast.vue'
import InvestmentList from './InvestmentList.vue'
import LedgerEntries from './LedgerEntries.vue'
import RecurringList from './RecurringList.vue'

const TABS = ['Entries', 'Recurring', 'Debts', 'Investments', 'Forecast', 'Spending'] as const

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const router = useRouter()

const crew = computed(() => {
  const { crews } = campaign.state
  const oldest = byAge(crews.values()).filter((each) => each.keepsBooks)
  return (
    crews.get(id ?? '') ??
    oldest.find((each) => each.id === lastShown) ??
    oldest.find((each) => !each.archived) ??
    oldest[0]
  )
})
watchEffect(() => (lastShown = crew.value?.id ?? ''))

const books = computed(() => crew.value && booksOf(campaign.state, crew.value))
const options = computed(() =>
  crewTree(campaign.state)
    .filter((each) => each.crew.keepsBooks || each.crew === crew.value)
    .map(({ crew, depth }) => ({
      value: crew.id,
      label: `${'\u2003'.repeat(depth)}${crew.name}${crew.archived ? ' (archived)' : ''}`,
    })),
)
const subtitle = computed(() => {
  if (!crew.value || !books.value) return undefined
  const { name, archived, ownFund, keepsBooks } = crew.value
  if (!keepsBooks) return `${name} keeps no books, and has no upkeep`
  if (archived) return `${name} is archived, and has no upkeep`
  return ownFund
    ? `The fund of ${name}`
    : `${name} draws on the fund of ${campaign.words.name(books.value.fundId)}`
})
const tab = useQueryChoice('tab', TABS)

async function show(crewId: string): Promise<void> {
  await router.push({ path: `/ledger/${crewId}`, query: { tab: tab.value } })
  // The screen is drawn anew for each crew, and arrow keys should go on through the list.
  requestAnimationFrame(() => document.querySelector<HTMLElement>('.ledger-crew select')?.focus())
}
</script>

<template>
  <UiScreen title="Ledger" :subtitle :fill="tab === 'Entries'">
    <template v-if="crew" #emblem><RecordEmblem :record="crew" :size="44" /></template>
    <template v-if="crew" #actions>
      <UiSelect class="ledger-crew" :model-value="crew.id" label="Crew" :options :save="show" hide-label />
      <FundActions :crew />
    </template>
    <template v-if="crew && books">
      <FundFigures :books />
      <UiTabs v-model="tab" class="grow body" label="Ledger" :tabs="TABS">
        <LedgerEntries v-if="tab === 'Entries'" :crew />
        <RecurringList v-else-if="tab === 'Recurring'" :crew />
        <DebtList v-else-if="tab === 'Debts'" :crew />
        <InvestmentList v-else-if="tab === 'Investments'" :crew />
        <FundForecast v-else-if="tab === 'Forecast'" :books />
        <CategoryTotals v-else :fund-id="books.fundId" />
      </UiTabs>
    </template>
    <UiEmpty
      v-else
      :icon="BookOpen"
      title="No funds yet"
      text="Each crew that keeps books has a fund, and its ledger is kept here."
    >
      <UiButton kind="primary" :icon="Plus" @click="newCrew()">New crew</UiButton>
    </UiEmpty>
  </UiScreen>
</template>

<style scoped>
.ledger-crew {
  width: 14rem;
}

.body {
  min-height: 26rem;
}
</style>
