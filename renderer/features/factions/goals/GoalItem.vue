<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { signedText } from '@shared/core/text/format'
import { isFull, ownerIdOf } from '@shared/goals/goals'
import type { Goal } from '@shared/goals/schema'
import { paceText, stakeText } from '@shared/goals/text'
import NoteText from '@renderer/features/notes/public/NoteText.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import VisibilityBadge from '@renderer/ui/VisibilityBadge.vue'
import { askOutcome } from '../public/dialogs'
import GoalClock from '../public/GoalClock.vue'
import { editGoalDialog, goalMenu } from './goalMenu'

const { goal } = defineProps<{ goal: Goal; withOwner?: boolean }>()
const campaign = useCampaign()
const ownerId = computed(() => ownerIdOf(goal))
const stakes = computed(() =>
  goal.stakes.filter(({ jobId }) => campaign.state.jobs.get(jobId)?.settlement === null),
)
</script>

<template>
  <div class="goal">
    <GoalClock :goal :size="64" :class="{ over: goal.outcome }" />
    <div class="grow">
      <p class="row nowrap tight">
        <button type="button" class="name" @click="editGoalDialog(goal.id)">{{ goal.name }}</button>
        <VisibilityBadge :visibility="goal.visibility" compact />
      </p>
      <a
        v-if="withOwner && ownerId"
        class="small truncate"
        :href="`#/${goal.factionId ? 'factions' : 'people'}/${ownerId}`"
        >{{ campaign.words.name(ownerId) }}</a
      >
      <p class="small muted">
        {{
          goal.outcome
            ? `Came to pass in ${campaign.words.month(goal.outcome.month)}`
            : paceText(campaign.state, goal)
        }}
      </p>
      <NoteText v-if="goal.outcome?.note" class="small" :text="goal.outcome.note" />
      <UiButton v-if="isFull(goal)" kind="primary" @click="askOutcome(goal.id)">What came of it?</UiButton>
      <template v-else-if="!goal.outcome">
        <p v-for="{ jobId, change } in stakes" :key="jobId" class="row nowrap tight small">
          <span class="badge" :data-tip="`Its success ${stakeText(change)}.`">{{ signedText(change) }}</span>
          <a class="truncate" :href="`#/jobs/${jobId}`">{{ campaign.words.name(jobId) }}</a>
        </p>
      </template>
    </div>
    <UiButton
      kind="quiet"
      :icon="Ellipsis"
      :label="`More for ${goal.name}`"
      @click="openMenu($event, goalMenu(goal))"
    />
  </div>
</template>

<style scoped>
.goal {
  display: flex;
  align-items: start;
  gap: var(--gap);
  min-width: 0;

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: start;
    align-self: center;
    gap: 2px;

    > * {
      max-width: 100%;
    }
  }
}

.name {
  min-height: 24px;
  font-weight: 600;
  text-align: left;
  white-space: normal;
  overflow-wrap: anywhere;

  &:hover {
    text-decoration: underline;
  }
}

.over {
  filter: grayscale(0.8);
}
</style>
