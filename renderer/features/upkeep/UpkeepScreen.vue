<script setup lang="ts">
import { CalendarCheck, Check, FastForward, History, Plus } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { reopenMonth } from '@shared/money/commands/reopen'
import { sum } from '@shared/core/lists'
import { activeCrews } from '@shared/crews/family'
import { closingId, fundHolder } from '@shared/money/funds'
import { flowOf, isShortfall } from '@shared/money/upkeep/lines'
import { upkeep } from '@shared/money/upkeep/upkeep'
import { listText, numberText } from '@shared/core/text/format'
import { useBooks } from '@renderer/stores/books'
import { useCampaign } from '@renderer/stores/campaign'
import { onRouteAction } from '@renderer/ui/routeAction'
import { openDialog } from '@renderer/ui/overlays'
import { reportError, toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import { newCrew } from '../crews/public/newCrew'
import WithFactionTurn from '../factions/public/WithFactionTurn.vue'
import MoneyFigures, { type Figure } from '../ledger/public/MoneyFigures.vue'
import ClosingReport from './ClosingReport.vue'
import ReplayDifferences from './ReplayDifferences.vue'
import TodaysFigures from './TodaysFigures.vue'
import UpkeepTable from './UpkeepTable.vue'
import { useClosing } from './useClosing'
import AdvanceDialog from './AdvanceDialog.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const { close, phase, report } = useClosing()

const month = computed(() => campaign.state.campaign.month)
const { open: funds } = storeToRefs(useBooks())
const results = computed(() => funds.value.map(upkeep))
const reopening = computed(() => campaign.state.reopenings.get(closingId(month.value)))
const asked = campaign.state.crews.get(id ?? '')

const figures = computed((): Figure[] => {
  const { money } = campaign.words
  const lines = results.value.flatMap((result) => result.lines)
  const shortfalls = lines.filter(isShortfall).length
  return [
    { label: 'In all funds', text: money(sum(funds.value, (books) => books.balance)) },
    { label: 'Coming in', text: money(flowOf(lines, 1)) },
    { label: 'Going out', text: money(flowOf(lines, -1)) },
    { label: 'After upkeep', text: money(sum(results.value, (result) => result.closing)) },
    {
      label: 'Shortfalls',
      text: shortfalls ? numberText(shortfalls) : 'None',
      tone: shortfalls ? 'bad' : 'good',
    },
  ]
})

const looks = computed(() => {
  const dressed = activeCrews(campaign.state).filter(
    ({ id, temporaryStyleId, keepsBooks }) =>
      keepsBooks &&
      temporaryStyleId !== null &&
      !reopening.value?.looksKept.some((look) => look.crewId === id && look.styleId === temporaryStyleId),
  )
  return listText(
    dressed.map((crew) => `${crew.name} (${campaign.words.name(crew.temporaryStyleId)})`),
    3,
  )
})

function closeMonth(): void {
  if (phase.value === 'ready') close({ month: month.value }).catch(reportError)
}

async function reopen(): Promise<void> {
  await campaign.dispatch(reopenMonth, { month: month.value - 1 }).then(
    () =>
      toast(`${campaign.words.month(month.value)} is open again. What was entered since is kept.`, {
        replaces: 'reopened',
      }),
    reportError,
  )
}

const advance = (): unknown => openDialog(AdvanceDialog, { funds: funds.value, close })

onRouteAction('advance', () => funds.value.length > 0 && advance())
for (const action of ['close', 'reopen'])
  onRouteAction(action, () => document.getElementById(`${action}-month`)?.focus())
</script>

<template>
  <UiScreen
    title="Upkeep"
    :subtitle="`What closing ${campaign.words.month(month)}${reopening ? ' again' : ''} will do.`"
    fill
  >
    <template #actions>
      <UiButton
        id="reopen-month"
        :icon="History"
        :why="month <= 0 && 'No month has been closed yet.'"
        @click="reopen"
        >Reopen last month</UiButton
      >
      <UiButton :icon="FastForward" @click="advance">Advance several</UiButton>
      <UiButton
        id="close-month"
        class="close"
        kind="primary"
        :icon="phase === 'closed' ? Check : CalendarCheck"
        :why="phase === 'closed' && 'The preview now shows the next month.'"
        @click="closeMonth"
      >
        {{ { ready: 'Close month', closing: 'Closing…', closed: 'Closed' }[phase] }}
      </UiButton>
    </template>
    <ClosingReport v-if="report.length > 0" :events="report" />
    <WithFactionTurn v-slot="{ sharesWidth }">
      <template v-if="funds.length > 0">
        <div v-if="reopening" class="replay">
          <ReplayDifferences :funds />
          <TodaysFigures />
        </div>
        <MoneyFigures v-else :figures />
        <UpkeepTable :shares-width :results :show-fund-id="asked && fundHolder(campaign.state, asked).id" />
        <p v-if="looks" class="small muted">Temporary looks end with the month: {{ looks }}.</p>
      </template>
      <UiEmpty
        v-else
        :icon="CalendarCheck"
        title="Nothing to bill"
        text="Income, debts, expenses, licenses and appearance are settled here once a month, for each crew that keeps books."
      >
        <UiButton kind="primary" :icon="Plus" @click="newCrew()">New crew</UiButton>
      </UiEmpty>
    </WithFactionTurn>
  </UiScreen>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr));
  gap: var(--gap);
}

.close {
  min-width: 9.5rem;
}
</style>
