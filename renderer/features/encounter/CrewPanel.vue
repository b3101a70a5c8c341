<script setup lang="ts">
import { ChevronDown, ChevronUp, Ellipsis, Pin } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import { editCrew } from '@shared/crews/commands/crews'
import { actAsCrew } from '@shared/encounter/commands/actions'
import { endTurn, leaveEncounter, setCrewSide } from '@shared/encounter/commands/encounter'
import { type Side, SIDE_LABELS, SIDES } from '@shared/core/sides'
import { keepCrew } from '@shared/opposition/commands/keeping'
import type { Crew } from '@shared/crews/schema'
import type { Encounter } from '@shared/encounter/schema'
import { ACTIONS_PER_ROUND } from '@shared/encounter/kinds'
import { crewDr } from '@shared/arms/dr'
import { crewSheet } from '@shared/crews/sheet'
import { hindranceText } from '@shared/crews/text/terms'
import CrewTracks from '@renderer/features/crews/public/CrewTracks.vue'
import { templateActions } from '@renderer/features/opposition/public/crewActions'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import SideBadge from '@renderer/ui/SideBadge.vue'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import AttackButtons from './attack/AttackButtons.vue'
import CohesionLine from './CohesionLine.vue'
import CrewFacts from './CrewFacts.vue'
import { crewEntries } from './crewMenu'
import HealthButtons from './HealthButtons.vue'
import MemberTable from './MemberTable.vue'
import OwedPrompt from './OwedPrompt.vue'
import ScoreButtons from './ScoreButtons.vue'

const { encounter, crew, side, stacked } = defineProps<{
  encounter: Encounter
  crew: Crew
  side: Side
  /** In the order of turns. */
  place: number
  isTurn: boolean
  /** How many cards share its column. The fewer, the more it shows unasked. */
  stacked: number
}>()
const campaign = useCampaign()

const unfolded = shallowRef<boolean>()
const isOpen = computed(() => unfolded.value ?? stacked === 1)
const isDense = computed(() => !isOpen.value && stacked > 3)
const sheet = computed(() => crewSheet(campaign.state, crew))
const condition = computed(() => sheet.value.condition)
const isStanding = computed(() => condition.value.inAction.length > 0)
const dr = computed(() => crewDr(condition.value))

function showMenu(event: Event): Promise<void> {
  const crewId = crew.id
  const armor = {
    title: `Armor of ${crew.name}`,
    label: 'DR',
    hint: 'It lasts, in place of the average of those in action.',
    actionLabel: 'Set DR',
    codec: integer,
    initial: dr.value,
    save: (dr: number) => campaign.dispatch(editCrew, { crewId, fields: { dr } }),
  }
  return openMenu(event, [
    { label: 'Collective action, no roll', run: () => campaign.act(actAsCrew, { crewId, actions: 1 }) },
    {
      label: 'Full-round action',
      run: () => campaign.act(actAsCrew, { crewId, actions: ACTIONS_PER_ROUND }),
    },
    ...crewEntries(condition.value),
    {
      label: crew.adHoc ? 'Not an ad-hoc gathering' : 'Mark as an ad-hoc gathering',
      run: () => campaign.act(editCrew, { crewId, fields: { adHoc: !crew.adHoc } }),
    },
    { label: 'Set armor (DR)…', run: () => askNumber(armor) },
    crew.dr !== null && {
      label: 'Use the members’ DR',
      run: () => campaign.act(editCrew, { crewId, fields: { dr: null } }),
    },
    ...SIDES.filter((each) => each !== side).map((each) => ({
      label: `Move to the ${SIDE_LABELS[each].toLowerCase()} side`,
      run: () => campaign.act(setCrewSide, { crewId, side: each }),
    })),
    ...templateActions(crew),
    { label: 'Leave the encounter', run: () => campaign.act(leaveEncounter, { crewId }) },
  ])
}
</script>

<template>
  <section
    :class="['card stack panel', { turn: isTurn, dense: isDense }]"
    :aria-label="crew.name"
    :aria-current="isTurn || undefined"
  >
    <div>
      <div class="row nowrap tight heading">
        <RecordEmblem :record="crew" :size="22" />
        <h2 class="grow truncate">
          <RouterLink :to="`/crews/${crew.id}`">{{ crew.name }}</RouterLink>
        </h2>
        <span :class="['badge', { now: isTurn }]" :data-tip="`Number ${place} in the order of turns`">{{
          isTurn ? 'Its turn' : place
        }}</span>
        <UiButton
          v-if="crew.temporary"
          kind="quiet"
          :icon="Pin"
          :label="`Keep ${crew.name} after the fight`"
          @click="campaign.act(keepCrew, { crewId: crew.id })"
        />
        <UiButton
          kind="quiet"
          :icon="isOpen ? ChevronUp : ChevronDown"
          :label="`Scores and members of ${crew.name}`"
          :aria-expanded="isOpen"
          @click="unfolded = !isOpen"
        />
        <UiButton
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${crew.name}`"
          aria-haspopup="menu"
          @click="showMenu"
        />
      </div>
      <CrewFacts :sheet :dr :folded="!isOpen"><SideBadge :side /></CrewFacts>
    </div>
    <CrewTracks :condition :slim="isDense" class="bars" />
    <OwedPrompt :crew-id="crew.id" />
    <div v-if="isStanding" class="row tight acts attack">
      <AttackButtons :crew :is-turn :slim="isDense" />
      <UiButton v-if="isTurn" class="push" @click="campaign.act(endTurn, { crewId: crew.id })"
        >End turn</UiButton
      >
    </div>
    <HealthButtons v-if="isOpen || stacked < 3 || !isStanding" class="acts" :condition compact />
    <template v-if="isOpen && isStanding">
      <ScoreButtons :sheet />
      <UiField
        v-if="crew.adHoc"
        :model-value="crew.motivator"
        label="Motivator"
        class="motivator"
        placeholder="What drives them?"
        :save="(motivator) => campaign.dispatch(editCrew, { crewId: crew.id, fields: { motivator } })"
      />
    </template>
    <template v-if="isStanding && (isOpen || stacked < 3)">
      <p v-if="sheet.hindrances.length > 0" class="callout warn small">
        {{ sheet.hindrances.map(hindranceText).join(' ') }}
      </p>
      <CohesionLine v-else :encounter :condition />
    </template>
    <div v-if="isOpen && condition.roster.length > 0" class="members">
      <MemberTable :encounter :condition />
    </div>
  </section>
</template>

<style scoped>
.panel {
  position: relative;
  gap: 5px;
  padding: 5px 10px 8px;
  /* Chromium draws a gap in a beveled border whose sides differ. */
  box-shadow: inset 0 3px var(--side);

  > * {
    flex-shrink: 0;
  }
}

.turn {
  border-color: var(--side);
  box-shadow:
    inset 0 3px var(--side),
    inset 0 0 0 1px var(--side);
}

.heading,
.acts {
  --control: 26px;
}

/* In a tall column the buttons stand beside the bars, so that five cards fit the smallest window. */
.panel.dense {
  flex-flow: row wrap;
  align-content: start;
  align-items: end;
  gap: 0 12px;
  padding-block: 3px 5px;

  > * {
    width: 100%;
  }

  > .bars {
    flex: 1 0 13.5rem;
    width: auto;
  }

  > .attack {
    width: auto;
    margin-top: 2px;
    --control: 24px;
  }

  &.turn > .attack {
    margin-top: 4px;
  }

  .heading {
    --control: 24px;
  }
}

.now {
  background: var(--side);
  color: var(--surface);
}

/* The table takes the height that is left, and a long roster does not stretch the card. */
.panel > .members {
  display: flex;
  flex: 1 0 7.2rem;
  flex-direction: column;
  contain: size;
}

.motivator.labeled {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: 8px;
}

.motivator :deep(p) {
  grid-column: 1 / -1;
}

h2 a {
  color: inherit;
  text-decoration: none;

  &:hover {
    text-decoration: underline;
  }
}
</style>
