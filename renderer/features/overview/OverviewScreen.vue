<script setup lang="ts">
import { CalendarCheck, CircleCheck, Plus, Users } from '@lucide/vue'
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { alertsOf } from '@shared/alerts/alerts'
import { sum } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { openBooks } from '@shared/money/upkeep/books'
import { type Worth, worthOf } from '@shared/money/upkeep/worth'
import { countText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import RolesQuestion from '../crews/public/RolesQuestion.vue'
import FightsUnderway from '../encounter/public/FightsUnderway.vue'
import MoneyFigures, { type Figure } from '../ledger/public/MoneyFigures.vue'
import AlertRow from './AlertRow.vue'
import CrewRow from './CrewRow.vue'
import OverviewList from './OverviewList.vue'

const campaign = useCampaign()
const router = useRouter()

const crews = computed(() => activeCrews(campaign.state))
const funds = computed(() => openBooks(campaign.state))
const booksById = computed(() => new Map(funds.value.map((books) => [books.fundId, books])))
const alerts = computed(() => alertsOf(campaign.state, crews.value, funds.value))

const figures = computed(() => {
  const worths = funds.value.map((books) => worthOf(campaign.state, books))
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

const newCrew = async (): Promise<void> => (await import('../crews/public/newCrew')).newCrew()
</script>

<template>
  <UiScreen
    :title="campaign.state.campaign.name"
    :subtitle="`${campaign.words.date(campaign.state.campaign.today)} · game session ${campaign.state.campaign.session}`"
    fill
  >
    <template v-if="crews.length > 0" #actions>
      <UiButton :icon="Plus" @click="newCrew">New crew</UiButton>
      <UiButton kind="primary" :icon="CalendarCheck" @click="router.push('/upkeep')">Review upkeep</UiButton>
    </template>
    <FightsUnderway />
    <UiEmpty
      v-if="crews.length === 0"
      :icon="Users"
      title="No active crews yet"
      text="Each crew’s fund shows here, with whatever needs you before the next game."
    >
      <UiButton kind="primary" :icon="Plus" @click="newCrew">New crew</UiButton>
    </UiEmpty>
    <template v-else>
      <RolesQuestion />
      <MoneyFigures :figures />
      <div class="panels">
        <OverviewList v-slot="{ item }" title="Crews" :items="crews" :row-height="84">
          <CrewRow :crew="item" :books="booksById.get(item.id)" />
        </OverviewList>
        <OverviewList title="Needs you" :items="alerts" :row-height="56">
          <template #default="{ item }"><AlertRow :alert="item" /></template>
          <template #empty>
            <UiEmpty
              :icon="CircleCheck"
              title="All is in order"
              text="Nothing is overdue, illegal or about to lapse, and none of your crews is hurt."
            />
          </template>
        </OverviewList>
      </div>
    </template>
  </UiScreen>
</template>

<style scoped>
.panels {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  gap: var(--gap);
  min-height: 0;

  @media (width < 1100px) {
    flex: none;
    display: flex;
    flex-direction: column-reverse;

    > * {
      max-height: 26rem;
    }
  }
}
</style>
