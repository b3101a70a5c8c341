<script setup lang="ts">
import { Clock, Percent, Skull } from '@lucide/vue'
import { useMediaQuery } from '@vueuse/core'
import { computed, onMounted } from 'vue'
import type { Encounter } from '@shared/encounter/schema'
import { turnOrder, whoseTurn } from '@shared/encounter/actions'
import { SIDE_LABELS, SIDES } from '@shared/core/sides'
import { outcomeOf } from '@shared/encounter/outcome'
import { sideOf } from '@shared/encounter/targets'
import { numberText } from '@shared/core/text/format'
import { clockText } from '@shared/encounter/text/rolls'
import SecretRolls from '@renderer/features/presenting/public/SecretRolls.vue'
import AddOppositionDialog from '@renderer/features/opposition/public/AddOppositionDialog.vue'
import { openOdds } from '@renderer/features/opposition/public/openOdds'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog } from '@renderer/ui/overlays'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import NoteText from '@renderer/features/notes/public/NoteText.vue'
import { followTurn } from '@renderer/ui/followTurn'
import WinnerBadge from '@renderer/ui/WinnerBadge.vue'
import CrewPanel from './CrewPanel.vue'
import EventLog from './EventLog.vue'
import { useJournalTail } from '@renderer/features/journal/public/journalTail'
import { focusOwed } from './focusOwed'
import { lanesFor } from './lanes'
import { passTime } from './passTime'
import { roundActions } from './roundActions'

const { encounter } = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()
const tail = useJournalTail()

const MOST_LINES = 40

const isNarrow = useMediaQuery('(width < 1100px)')
const crews = computed(() => turnOrder(campaign.state, encounter).map(({ crew }) => crew))
const sides = computed(() => {
  const all = SIDES.map((side) => crews.value.filter((crew) => sideOf(campaign.state, crew) === side))
  const lanes = lanesFor(
    all.map(({ length }) => length),
    isNarrow.value ? 2 : 3,
  )
  return SIDES.map((side, index) => ({ side, members: all[index] ?? [], lanes: lanes[index] ?? 1 })).filter(
    ({ members }) => members.length > 0,
  )
})
const turnId = computed(() => whoseTurn(campaign.state, encounter))
const prepared = computed(() => campaign.state.preparedEncounters.get(encounter.preparedId ?? ''))
const winner = computed(() => outcomeOf(campaign.state, encounter).winner)
const lines = computed(() => {
  const all = tail.value ?? []
  const start = all.findLastIndex(({ event }) => event.kind === 'encounterStarted')
  return all.slice(Math.max(0, start)).slice(-MOST_LINES)
})

followTurn(() => turnId.value)
onMounted(() => focusOwed())

const actions = computed(() => roundActions(encounter, crews.value))
</script>

<template>
  <UiScreen fill class="running">
    <template #title>
      <div class="row">
        <h1>Encounter</h1>
        <span class="badge accent large">Round {{ numberText(encounter.round) }}</span>
        <WinnerBadge v-if="winner" :side="winner" />
        <span v-else class="muted clock">{{ clockText(encounter.seconds) }} of combat</span>
      </div>
    </template>
    <template #actions>
      <ActionButton :action="actions.join" />
      <UiButton :icon="Skull" @click="openDialog(AddOppositionDialog)">Add opposition</UiButton>
      <UiButton :icon="Percent" @click="openOdds()">Odds</UiButton>
      <ActionButton :action="actions.end" />
      <ActionButton kind="primary" :action="actions.next" :data-turn="!turnId || undefined" />
    </template>
    <div class="sides">
      <div
        v-for="{ side, members, lanes } in sides"
        :key="side"
        :class="['side', `side-${side}`]"
        :style="{ '--lanes': lanes }"
        role="group"
        :aria-label="`${SIDE_LABELS[side]} side`"
      >
        <CrewPanel
          v-for="crew in members"
          :key="crew.id"
          :encounter
          :crew
          :side
          :place="crews.indexOf(crew) + 1"
          :is-turn="crew.id === turnId"
          :stacked="Math.ceil(members.length / lanes)"
        />
      </div>
    </div>
    <div class="row nowrap">
      <EventLog class="feed grow small" :lines />
      <section
        v-if="prepared?.notes"
        class="callout feed notes small"
        aria-label="Prepared notes"
        tabindex="0"
      >
        <b>{{ prepared.name }}</b>
        <NoteText :text="prepared.notes" />
      </section>
      <div class="stack tight">
        <UiButton :icon="Clock" @click="passTime">Pass time</UiButton>
        <SecretRolls />
      </div>
    </div>
  </UiScreen>
</template>

<style scoped>
.running.screen {
  gap: 8px;
  min-height: 40rem;
  padding-block: 10px;
}

.sides {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 8px 14px;
  min-height: 0;
  overflow: auto;
}

.side {
  display: grid;
  flex: var(--lanes) 1 0;
  grid-template-columns: repeat(auto-fit, minmax(max(19rem, 100% / var(--lanes) - 8px), 1fr));
  gap: 8px;
  min-width: 22rem;
  max-width: calc(var(--lanes) * 44rem);

  &:has(> .dense) {
    row-gap: 3px;
  }
}

.notes {
  flex: 0 0 36%;
  padding-block: 5px;
  overflow: auto;
}

.feed {
  --log-height: none;
  height: max(4lh, round(down, 11vh, 1lh));
  white-space: normal;
}

/* In the smallest window the heading keeps to one line, and leaves its height to the crews. */
@media (width < 1100px) {
  .clock,
  .running :deep(> header .button svg) {
    display: none;
  }

  .running :deep(> header .button) {
    padding-inline: 8px;
  }

  .feed {
    height: 3lh;
  }
}
</style>
