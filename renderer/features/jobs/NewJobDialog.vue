<script setup lang="ts">
import { shallowRef } from 'vue'
import { createJob } from '@shared/jobs/commands/jobs'
import { BLANK_JOB } from '@shared/jobs/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import JobFields from './JobFields.vue'

const { crewId } = defineProps<{ crewId: string | null }>()
const campaign = useCampaign()
const job = shallowRef({ ...BLANK_JOB, crewId })
</script>

<template>
  <UiDialog title="New job" action-label="Add job" :action="() => campaign.dispatch(createJob, job)">
    <JobFields :job @edit="job = { ...job, ...$event }" />
  </UiDialog>
</template>
