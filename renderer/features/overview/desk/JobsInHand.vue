<script setup lang="ts">
import { Briefcase } from '@lucide/vue'
import { computed } from 'vue'
import { dotted } from '@shared/core/text/sheet'
import { isOverdue } from '@shared/jobs/deadlines'
import { agreedCents, clientOf, isOpen, jobBoard } from '@shared/jobs/jobs'
import { distanceText } from '@shared/time/text'
import { AnyEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import { ROWS } from '../rows'
import DeskRows from './DeskRows.vue'

const campaign = useCampaign()

/** Offers fill whatever room the accepted jobs leave. */
const rows = computed(() => {
  const { state, words } = campaign
  const { calendar, today } = state.campaign
  return jobBoard(state)
    .filter(isOpen)
    .slice(0, ROWS.jobs)
    .map((job) => {
      const clientId = clientOf(job)
      const due = job.deadline && `due ${distanceText(calendar, today, job.deadline)}`
      const detail = dotted(words.money(agreedCents(job)), due, clientId && words.name(clientId))
      return { job, title: job.name, detail, address: `/jobs/${job.id}` }
    })
})
</script>

<template>
  <DeskRows :rows empty="No job is under way or on offer.">
    <template #art="{ row: { job } }">
      <AnyEmblem :id="clientOf(job)" :size="30"
        ><span class="icon-plate"><Briefcase /></span
      ></AnyEmblem>
    </template>
    <template #end="{ row: { job } }">
      <span v-if="isOverdue(campaign.state, job)" class="badge bad">Overdue</span>
      <span v-else-if="job.status === 'offered'" class="badge warn">Offered</span>
    </template>
  </DeskRows>
</template>
