<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { computed } from 'vue'
import { editJob, type JobEdit } from '@shared/jobs/commands/jobs'
import type { Job } from '@shared/jobs/schema'
import { clientOf, crewsOn, isOpen, targetOf, unpaidCents } from '@shared/jobs/jobs'
import { numberText, signedText } from '@shared/core/text/format'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import JobGoals from '@renderer/features/factions/public/JobGoals.vue'
import ShowToPlayers from '@renderer/features/presenting/public/ShowToPlayers.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import HagglingNote from './HagglingNote.vue'
import JobFields from './JobFields.vue'
import JobStatusBadge from './JobStatusBadge.vue'
import ActionButton from '@renderer/ui/ActionButton.vue'
import { jobButtons, jobMenu } from './jobActions'

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const jobId = job.id

const save = (fields: JobEdit): Promise<void> => campaign.dispatch(editJob, { jobId, fields })

const posted = computed(() => {
  const { name, money, month } = campaign.words
  const advance = job.advanceCents > 0 ? [['Advance paid', money(job.advanceCents)]] : []
  if (!job.settlement) return advance.flatMap((line) => [line, ['Still to pay', money(unpaidCents(job))]])
  const { payCents, sharedCents, xp, reputations } = job.settlement
  const parties = { Client: clientOf(job), Target: targetOf(job) }
  return [
    ...crewsOn(job).map((id, index) => [index === 0 ? 'Crew' : 'Partner', name(id)]),
    ...Object.entries(parties).flatMap(([label, id]) => (id ? [[label, name(id)]] : [])),
    ['Settled', month(job.settlement.month)],
    ...advance,
    ['Pay', money(payCents)],
    ['Paid out in shares', money(sharedCents)],
    ['XP', numberText(xp)],
    ...reputations.map(({ crewId, factionId, change }) => [
      `${job.partnerIds.length > 0 ? `${name(crewId)} with` : 'With'} ${name(factionId)}`,
      signedText(change),
    ]),
  ]
})
</script>

<template>
  <div class="row tight head">
    <JobStatusBadge class="status" :status="job.status" />
    <ActionButton
      v-for="action in jobButtons(job)"
      :key="action.label"
      :kind="action.label === 'Settle…' ? 'primary' : 'plain'"
      :action
    />
    <ShowToPlayers :choice="{ path: 'jobs', id: job.id }" />
    <UiButton
      kind="quiet"
      :icon="Ellipsis"
      label="More for this job"
      @click="openMenu($event, jobMenu(job))"
    />
  </div>
  <JobFields :job :save :settled="job.settlement !== null">
    <HagglingNote v-if="isOpen(job)" :job />
    <dl v-if="posted.length > 0" class="stack tight">
      <div v-for="([label, value], index) in posted" :key="index" class="posted">
        <dt class="grow muted">{{ label }}</dt>
        <dd class="truncate">{{ value }}</dd>
      </div>
    </dl>
    <JobGoals :job />
  </JobFields>
  <RecordBacklinks :id="job.id" />
</template>

<style scoped>
.head {
  --control: 26px;
}

.status {
  margin-right: auto;
}

.posted {
  display: flex;
  gap: 8px;

  dd {
    flex: none;
    max-width: 70%;
  }
}
</style>
