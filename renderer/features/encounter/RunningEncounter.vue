<script setup lang="ts">
import { Clock, Flag, Plus, StepForward } from '@lucide/vue'
import { computed } from 'vue'
import { endEncounter, nextRound, passCombatTime } from '@shared/encounter/commands/encounter'
import type { Encounter } from '@shared/encounter/schema'
import { turnOrder } from '@shared/encounter/actions'
import { barToMovingOn } from '@shared/encounter/pendingRolls'
import { numberText } from '@shared/core/text/format'
import { clockText } from '@shared/encounter/text/rolls'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import CrewPanel from './CrewPanel.vue'
import EventLog from './EventLog.vue'
import { useJournalTail } from '@renderer/features/journal/public/journalTail'
import { focusOwed } from './focusOwed'
import JoinDialog from './JoinDialog.vue'

const { encounter } = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()
const tail = useJournalTail()

const MOST_LINES = 40

const crews = computed(() => turnOrder(campaign.state, encounter).map(({ crew }) => crew))
const lines = computed(() => {
  const all = tail.value ?? []
  const start = all.findLastIndex(({ event }) => event.kind === 'encounterStarted')
  return all.slice(Math.max(0, start)).slice(-MOST_LINES)
})

const owing = computed(() =>
  barToMovingOn(
    campaign.state,
    crews.value.map(({ id }) => id),
  ),
)

async function advance(): Promise<void> {
  await campaign.act(nextRound, null)
  await focusOwed()
}

function passTime(): Promise<void> {
  return askNumber({
    title: 'Let combat go on',
    label: 'Minutes',
    hint: 'Every crew loses 1 FP for each full 10 minutes that it has fought.',
    actionLabel: 'Pass time',
    codec: integer,
    initial: 10,
    save: (minutes: number) => campaign.dispatch(passCombatTime, { minutes }),
  })
}
</script>

<template>
  <UiScreen fill class="running">
    <template #title>
      <div class="row">
        <h1>Encounter</h1>
        <span class="badge accent large">Round {{ numberText(encounter.round) }}</span>
        <span class="muted">{{ clockText(encounter.seconds) }} of combat</span>
      </div>
    </template>
    <template #actions>
      <UiButton :icon="Plus" @click="openDialog(JoinDialog)">Add crews</UiButton>
      <UiButton :icon="Clock" @click="passTime">Pass time</UiButton>
      <UiButton :icon="Flag" :why="owing" @click="campaign.act(endEncounter, null)">End encounter</UiButton>
      <UiButton kind="primary" :icon="StepForward" :why="owing" @click="advance">Next round</UiButton>
    </template>
    <div class="sides">
      <CrewPanel v-for="(crew, index) in crews" :key="crew.id" :encounter :crew :place="index + 1" />
    </div>
    <EventLog class="feed small" :lines />
  </UiScreen>
</template>

<style scoped>
.running.screen {
  gap: 8px;
  min-height: 40rem;
  padding-block: 10px;
}

.sides {
  display: grid;
  flex: 1;
  grid-auto-columns: minmax(22rem, 40rem);
  grid-auto-flow: column;
  grid-template-rows: minmax(0, 1fr);
  gap: 8px;
  min-height: 0;
  overflow-x: auto;
}

.feed {
  --log-height: none;
  flex: 0 0 max(4lh, round(down, 11vh, 1lh));
}
</style>
