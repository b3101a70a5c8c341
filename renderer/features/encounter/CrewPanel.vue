<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { editCrew } from '@shared/crews/commands/crews'
import { actAsCrew } from '@shared/encounter/commands/actions'
import { leaveEncounter } from '@shared/encounter/commands/encounter'
import type { Crew } from '@shared/crews/schema'
import type { Encounter } from '@shared/encounter/schema'
import { ACTIONS_PER_ROUND } from '@shared/encounter/kinds'
import { crewDr } from '@shared/arms/dr'
import { crewSheet } from '@shared/crews/sheet'
import { hindranceText } from '@shared/crews/text/terms'
import CrewTracks from '@renderer/features/crews/public/CrewTracks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { askNumber } from '@renderer/ui/askNumber'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import CohesionLine from './CohesionLine.vue'
import CrewFacts from './CrewFacts.vue'
import { crewEntries } from './crewMenu'
import HealthButtons from './HealthButtons.vue'
import MemberTable from './MemberTable.vue'
import OwedPrompt from './OwedPrompt.vue'
import ScoreButtons from './ScoreButtons.vue'

const { encounter, crew } = defineProps<{ encounter: Encounter; crew: Crew; place: number }>()
const campaign = useCampaign()

const sheet = computed(() => crewSheet(campaign.state, crew))
const condition = computed(() => sheet.value.condition)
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
    { label: 'Leave the encounter', run: () => campaign.act(leaveEncounter, { crewId }) },
  ])
}
</script>

<template>
  <section class="card stack panel" :aria-label="crew.name">
    <div>
      <div class="row nowrap">
        <span class="badge accent">{{ place }}</span>
        <h2 class="grow truncate">
          <RouterLink :to="`/crews/${crew.id}`">{{ crew.name }}</RouterLink>
        </h2>
        <UiButton
          kind="quiet"
          :icon="Ellipsis"
          :label="`More for ${crew.name}`"
          aria-haspopup="menu"
          @click="showMenu"
        />
      </div>
      <CrewFacts :sheet :dr />
    </div>
    <CrewTracks :condition />
    <OwedPrompt :crew-id="crew.id" />
    <HealthButtons :condition compact />
    <ScoreButtons :sheet />
    <UiField
      v-if="crew.adHoc"
      :model-value="crew.motivator"
      label="Motivator"
      class="motivator"
      placeholder="What drives them?"
      :save="(motivator) => campaign.dispatch(editCrew, { crewId: crew.id, fields: { motivator } })"
    />
    <p v-if="sheet.hindrances.length > 0" class="callout warn small">
      {{ sheet.hindrances.map(hindranceText).join(' ') }}
    </p>
    <CohesionLine v-else :encounter :condition />
    <MemberTable v-if="condition.roster.length > 0" class="members" :encounter :condition />
  </section>
</template>

<style scoped>
.panel {
  position: relative;
  gap: 7px;
  padding: 6px 10px 10px;
  overflow: auto;

  > * {
    flex-shrink: 0;
  }

  > .members {
    flex: 0 1 auto;
    min-height: 4.7rem;
  }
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
