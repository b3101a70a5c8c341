<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { refuse } from '@shared/core/refusal'
import { stakeJob } from '@shared/goals/commands/stakes'
import { inOrder, ownerIdOf } from '@shared/goals/goals'
import { MOST_SEGMENTS } from '@shared/goals/kinds'
import { stakeText } from '@shared/goals/text'
import { targetOf } from '@shared/jobs/jobs'
import type { Job } from '@shared/jobs/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { withNone } from '@renderer/ui/options'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import GoalClock from './GoalClock.vue'

const SIDES = [
  { value: 1, label: 'Success fills' },
  { value: -1, label: 'Success empties' },
]

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const isAdding = shallowRef(false)
const goals = computed(() => [...campaign.state.goals.values()])

const staked = computed(() =>
  inOrder(goals.value.filter(({ stakes }) => stakes.some(({ jobId }) => jobId === job.id))).flatMap((goal) =>
    goal.stakes.filter(({ jobId }) => jobId === job.id).map((stake) => ({ goal, ...stake })),
  ),
)
const free = computed(() =>
  job.settlement
    ? []
    : goals.value.filter((goal) => !goal.outcome && !staked.value.some((each) => each.goal === goal)),
)
const options = computed(() =>
  inOrder(free.value).map((goal) => ({
    value: goal.id,
    label: ownerIdOf(goal) ? `${goal.name} · ${campaign.words.name(ownerIdOf(goal))}` : goal.name,
  })),
)

const stake = (goalId: string, change: number): Promise<void> =>
  campaign.dispatch(stakeJob, { goalId, jobId: job.id, change })

/** A job is taken to hinder its target's goals, and to help any other. */
async function add(goalId: string | null): Promise<void> {
  const goal = campaign.state.goals.get(goalId ?? '')
  if (!goal) return
  const hinders = ownerIdOf(goal) !== null && ownerIdOf(goal) === targetOf(job)
  await stake(goal.id, (hinders ? -1 : 1) * campaign.state.campaign.rules.jobSegments)
  isAdding.value = false
}

const checked = (count: number): number =>
  count >= 1 && count <= MOST_SEGMENTS
    ? count
    : refuse(`Type a number of segments from 1 to ${MOST_SEGMENTS}.`)
</script>

<template>
  <div v-for="{ goal, change, moved } in staked" :key="goal.id" class="row nowrap">
    <GoalClock :goal :size="44" fixed />
    <div class="stack tight grow">
      <a class="truncate" :href="`#/factions/${goal.id}`">{{ goal.name }}</a>
      <p v-if="job.settlement || goal.outcome" class="small muted">
        {{ moved ? `This job’s success ${stakeText(moved)}.` : 'Not moved by this job.' }}
      </p>
      <div v-else class="row nowrap tight">
        <UiSelect
          class="grow"
          :model-value="Math.sign(change)"
          :label="`Effect on ${goal.name}`"
          :options="SIDES"
          hide-label
          :save="(side) => stake(goal.id, side * Math.abs(change))"
        />
        <UiField
          class="count"
          :model-value="Math.abs(change)"
          :label="`Segments of ${goal.name}`"
          :codec="integer"
          hide-label
          :save="(count) => stake(goal.id, Math.sign(change) * checked(count))"
        />
        <UiButton
          kind="quiet"
          :icon="X"
          :label="`Take this job off ${goal.name}`"
          @click="campaign.act(stakeJob, { goalId: goal.id, jobId: job.id, change: 0 })"
        />
      </div>
    </div>
  </div>
  <template v-if="free.length > 0">
    <UiSelect
      v-if="isAdding"
      :model-value="null"
      label="Goal that it helps or hinders"
      :options="withNone('Pick a goal…', options)"
      :save="add"
      @vue:mounted="$event.el?.querySelector('select').focus()"
    />
    <UiButton v-else :icon="Plus" @click="isAdding = true">Help or hinder a goal</UiButton>
  </template>
</template>

<style scoped>
.count {
  width: 3rem;
}
</style>
