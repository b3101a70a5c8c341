<script setup lang="ts">
import {
  Bell,
  Briefcase,
  CalendarCheck,
  CalendarDays,
  ClipboardList,
  Play,
  Plus,
  ScrollText,
  Target,
  Users,
  Wallet,
} from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useRouter } from 'vue-router'
import { activeCrews } from '@shared/crews/family'
import { useBooks } from '@renderer/stores/books'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import WhenNear from '@renderer/ui/WhenNear.vue'
import RolesQuestion from '../crews/public/RolesQuestion.vue'
import FightsUnderway from '../encounter/public/FightsUnderway.vue'
import CrewRow from './CrewRow.vue'
import DeskPanel from './DeskPanel.vue'
import FundTotals from './FundTotals.vue'
import {
  ComingUp,
  FirstSteps,
  JobsInHand,
  LastRecap,
  LatestEntries,
  NearClocks,
  NeedsYou,
  NextPrep,
} from './latePanels'
import OverviewList from './OverviewList.vue'
import PartyCard from './PartyCard.vue'
import { ROW_HEIGHT, ROWS } from './rows'

/** Any more of the Party's crews are listed with the others. */
const MOST_CARDS = 2

const campaign = useCampaign()
const router = useRouter()

const crews = computed(() => activeCrews(campaign.state))
const party = computed(() => crews.value.filter(({ role }) => role === 'party').slice(0, MOST_CARDS))
const others = computed(() => crews.value.filter((crew) => !party.value.includes(crew)))
const { open: funds } = storeToRefs(useBooks())
const booksById = computed(() => new Map(funds.value.map((books) => [books.fundId, books])))
const alertCount = shallowRef(0)
const hasPlots = computed(() => campaign.state.jobs.size + campaign.state.goals.size > 0)
/** Otherwise their list is below the fold, and its forecasts can wait. */
const othersLead = computed(() => party.value.length === 0 || !hasPlots.value)
/** The first fund's latest entries take the place of jobs or clocks, in a campaign that has none. */
const ledgerId = computed(() =>
  campaign.state.jobs.size > 0 && campaign.state.goals.size > 0 ? undefined : funds.value[0]?.fundId,
)
const session = computed(() => campaign.state.campaign.session)

const newCrew = async (): Promise<void> => (await import('../crews/public/newCrew')).newCrew()
const startSession = async (): Promise<unknown> =>
  (await import('../journal/public/actions')).nextSession().run()
</script>

<template>
  <UiScreen
    :title="campaign.state.campaign.name"
    :subtitle="`${campaign.words.date(campaign.state.campaign.today)} · game session ${session}`"
  >
    <template v-if="crews.length > 0" #actions>
      <UiButton :icon="Plus" @click="newCrew">New crew</UiButton>
      <UiButton :icon="Play" @click="startSession">Start session {{ session + 1 }}</UiButton>
      <UiButton kind="primary" :icon="CalendarCheck" @click="router.push('/upkeep')">Review upkeep</UiButton>
    </template>
    <FightsUnderway />
    <FirstSteps v-if="crews.length === 0" @crew="newCrew" />
    <template v-else>
      <RolesQuestion />
      <div class="desk">
        <div v-if="party.length > 0" class="stack lead">
          <PartyCard v-for="crew in party" :key="crew.id" :crew :books="booksById.get(crew.id)" />
        </div>
        <div class="side">
          <DeskPanel
            title="Needs you"
            :icon="Bell"
            :count="alertCount"
            :height="Math.min(alertCount || Infinity, ROWS.alerts) * ROW_HEIGHT"
            ><NeedsYou :crews :funds @counted="alertCount = $event"
          /></DeskPanel>
          <DeskPanel
            class="due"
            title="Coming up"
            :icon="CalendarDays"
            address="/calendar"
            :height="ROWS.due * ROW_HEIGHT"
          >
            <ComingUp />
          </DeskPanel>
          <FundTotals class="totals" :funds />
        </div>
        <div class="stack main">
          <div v-if="hasPlots || ledgerId" class="pair">
            <DeskPanel
              v-if="campaign.state.jobs.size > 0"
              title="Jobs in hand"
              :icon="Briefcase"
              address="/jobs"
              :height="ROWS.jobs * ROW_HEIGHT"
            >
              <JobsInHand />
            </DeskPanel>
            <DeskPanel
              v-if="campaign.state.goals.size > 0"
              title="Clocks near full"
              :icon="Target"
              address="/factions?tab=Goals"
              :height="ROWS.clocks * ROW_HEIGHT"
            >
              <NearClocks />
            </DeskPanel>
            <DeskPanel
              v-if="ledgerId"
              :title="`Ledger of ${campaign.words.name(ledgerId)}`"
              :icon="Wallet"
              :address="`/ledger/${ledgerId}`"
              :height="ROWS.entries * ROW_HEIGHT"
              ><LatestEntries :key="ledgerId" :fund-id="ledgerId"
            /></DeskPanel>
          </div>
          <div class="pair">
            <DeskPanel title="Last time" :icon="ScrollText" address="/journal" :height="168">
              <LastRecap />
            </DeskPanel>
            <DeskPanel title="Prepared" :icon="ClipboardList" address="/notes" :height="168">
              <NextPrep />
            </DeskPanel>
          </div>
          <WhenNear v-if="others.length > 0" :at-once="othersLead">
            <DeskPanel
              :class="{ first: othersLead }"
              :title="party.length > 0 ? 'Other crews' : 'Crews'"
              :icon="Users"
              :count="others.length"
              ><OverviewList v-slot="{ item }" :items="others" :row-height="58" :most="5.5"
                ><CrewRow :crew="item" :books="booksById.get(item.id)" /></OverviewList
            ></DeskPanel>
          </WhenNear>
        </div>
      </div>
    </template>
  </UiScreen>
</template>

<style scoped>
.desk {
  display: grid;
  grid-template: 'lead side' auto 'main side' 1fr / minmax(0, 7fr) minmax(0, 3.1fr);
  align-items: start;
  column-gap: var(--gap);
}

.lead {
  grid-area: lead;
  margin-bottom: var(--gap);
}

.main {
  grid-area: main;
}

.side {
  display: grid;
  grid-area: side;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap);
}

.pair {
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: var(--gap);
}

.first {
  order: -1;
}

.totals > :deep(div) {
  flex-basis: 40%;
}

@media (width < 1200px) {
  .desk {
    grid-template: 'lead' 'side' 'main' / minmax(0, 1fr);
  }

  .side {
    grid-template: 1fr auto / repeat(2, minmax(0, 1fr));
    margin-bottom: var(--gap);
  }

  .due {
    grid-area: 1 / 2 / 3;
  }
}
</style>
