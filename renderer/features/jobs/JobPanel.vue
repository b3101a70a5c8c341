<script setup lang="ts">
import { Ellipsis, RotateCcw, Trash2, X } from '@lucide/vue'
import { computed } from 'vue'
import { deleteJob, editJob, type JobEdit, setJobStatus } from '@shared/jobs/commands/jobs'
import type { Job } from '@shared/jobs/schema'
import { isOpen } from '@shared/jobs/jobs'
import { numberText, signedText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import HagglingNote from './HagglingNote.vue'
import JobFields from './JobFields.vue'
import JobStatusBadge from './JobStatusBadge.vue'
import SettleDialog from './SettleDialog.vue'

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const jobId = job.id

const noCrew = computed(() => job.crewId === null && 'Pick a crew first.')
const save = (fields: JobEdit): Promise<void> => campaign.dispatch(editJob, { jobId, fields })
const mark = (status: 'offered' | 'accepted' | 'declined'): Promise<void> =>
  campaign.act(setJobStatus, { jobId, status })

async function settle(): Promise<void> {
  // The press that opens the dialog may also be saving a field.
  await campaign.enqueue(async () => {})
  await openDialog(SettleDialog, { job: campaign.state.jobs.get(jobId) ?? job })
}

const menu = (event: Event): Promise<void> =>
  openMenu(event, [
    isOpen(job) && { label: 'Decline', icon: X, run: () => mark('declined') },
    !job.settlement &&
      job.status !== 'offered' && { label: 'Put back on offer', icon: RotateCcw, run: () => mark('offered') },
    { label: 'Delete', icon: Trash2, danger: true, run: () => campaign.act(deleteJob, { jobId }) },
  ])

const posted = computed(() => {
  if (!job.settlement) return []
  const { name, money, month } = campaign.words
  const { payCents, sharedCents, xp, clientChange, targetChange } = job.settlement
  return [
    ['Settled', month(job.settlement.month)],
    ['Pay', money(payCents)],
    ['Paid out in shares', money(sharedCents)],
    ['XP', numberText(xp)],
    ...(job.clientId ? [[`Client: ${name(job.clientId)}`, signedText(clientChange)]] : []),
    ...(job.targetId ? [[`Target: ${name(job.targetId)}`, signedText(targetChange)]] : []),
  ]
})
</script>

<template>
  <div class="row">
    <JobStatusBadge :status="job.status" />
    <span class="grow" />
    <UiButton v-if="job.status === 'offered'" :why="noCrew" @click="mark('accepted')">Accept</UiButton>
    <UiButton v-if="isOpen(job)" kind="primary" :why="noCrew" @click="settle">Settle</UiButton>
    <UiButton kind="quiet" :icon="Ellipsis" label="More for this job" @click="menu" />
  </div>
  <JobFields :job :save :settled="job.settlement !== null">
    <HagglingNote v-if="isOpen(job)" :job />
    <dl v-if="posted.length > 0" class="stack tight">
      <div v-for="[label, value] in posted" :key="label" class="row nowrap">
        <dt class="grow truncate muted">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </JobFields>
</template>
