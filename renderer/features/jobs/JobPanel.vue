<script setup lang="ts">
import { Ellipsis, HandCoins, RotateCcw, Trash2, Undo2, X } from '@lucide/vue'
import { type Component, computed } from 'vue'
import { returnAdvance } from '@shared/jobs/commands/advance'
import { unsettleJob } from '@shared/jobs/commands/settlement'
import { deleteJob, editJob, type JobEdit, setJobStatus } from '@shared/jobs/commands/jobs'
import type { Job } from '@shared/jobs/schema'
import { clientOf, crewsOn, isNoDeal, isOpen, targetOf, unpaidCents } from '@shared/jobs/jobs'
import { listText, numberText, signedText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import AdvanceDialog from './AdvanceDialog.vue'
import HagglingNote from './HagglingNote.vue'
import JobFields from './JobFields.vue'
import JobStatusBadge from './JobStatusBadge.vue'
import SettleDialog from './SettleDialog.vue'

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const jobId = job.id

const unready = computed(() => {
  if (job.crewId === null) return 'Pick a crew first.'
  const archivedId = crewsOn(job).find((id) => campaign.state.crews.get(id)?.archived)
  if (archivedId) return `${campaign.words.name(archivedId)} is archived.`
  return isNoDeal(job) ? 'Haggling ended in no deal.' : undefined
})
const save = (fields: JobEdit): Promise<void> => campaign.dispatch(editJob, { jobId, fields })
const mark = (status: 'offered' | 'accepted' | 'declined'): Promise<void> =>
  campaign.act(setJobStatus, { jobId, status })

async function open(dialog: Component): Promise<void> {
  // The press that opens the dialog may also be saving a field.
  await campaign.enqueue(async () => {})
  await openDialog(dialog, { job: campaign.state.jobs.get(jobId) ?? job })
}

const menu = (event: Event): Promise<void> =>
  openMenu(event, [
    isOpen(job) && {
      label: 'Pay an advance…',
      icon: HandCoins,
      why: unready.value,
      run: () => open(AdvanceDialog),
    },
    job.advanceCents > 0 && {
      label: 'Return the advance',
      icon: Undo2,
      run: () => campaign.act(returnAdvance, { jobId }),
    },
    isOpen(job) && { label: 'Decline', icon: X, run: () => mark('declined') },
    !job.settlement &&
      job.status !== 'offered' && { label: 'Put back on offer', icon: RotateCcw, run: () => mark('offered') },
    { label: 'Delete', icon: Trash2, danger: true, run: () => campaign.act(deleteJob, { jobId }) },
  ])

const posted = computed(() => {
  const { name, money, month } = campaign.words
  const advance = job.advanceCents > 0 ? [['Advance paid', money(job.advanceCents)]] : []
  if (!job.settlement) return advance.flatMap((line) => [line, ['Still to pay', money(unpaidCents(job))]])
  const { payCents, sharedCents, xp, reputations } = job.settlement
  const parties = { Client: clientOf(job), Target: targetOf(job) }
  return [
    ['Done by', listText(crewsOn(job).map(name))],
    ...Object.entries(parties).flatMap(([label, id]) => (id ? [[label, name(id)]] : [])),
    ['Settled', month(job.settlement.month)],
    ...advance,
    ['Pay', money(payCents)],
    ['Paid out in shares', money(sharedCents)],
    ['XP', numberText(xp)],
    ...reputations.map(({ crewId, factionId, change }) => [
      `${name(factionId)}${job.partnerIds.length > 0 ? `, of ${name(crewId)}` : ''}`,
      signedText(change),
    ]),
  ]
})
</script>

<template>
  <div class="row">
    <JobStatusBadge :status="job.status" />
    <span class="grow" />
    <UiButton v-if="job.status === 'offered'" :why="unready" @click="mark('accepted')">Accept</UiButton>
    <UiButton v-if="isOpen(job)" kind="primary" :why="unready" @click="open(SettleDialog)">Settle</UiButton>
    <UiButton v-if="job.settlement" :icon="Undo2" @click="campaign.act(unsettleJob, { jobId })"
      >Unsettle</UiButton
    >
    <UiButton kind="quiet" :icon="Ellipsis" label="More for this job" @click="menu" />
  </div>
  <JobFields :job :save :settled="job.settlement !== null">
    <HagglingNote v-if="isOpen(job)" :job />
    <dl v-if="posted.length > 0" class="stack tight">
      <div v-for="([label, value], index) in posted" :key="index" class="row nowrap">
        <dt class="grow truncate muted">{{ label }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </JobFields>
</template>
