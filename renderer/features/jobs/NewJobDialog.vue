<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { createJob, type JobEdit } from '@shared/jobs/commands/jobs'
import { BLANK_JOB } from '@shared/jobs/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { startingVisibility } from '@shared/players/kinds'
import JobFields from './JobFields.vue'

const { crewId } = defineProps<{ crewId: string | null }>()
const campaign = useCampaign()
const edits = shallowRef<JobEdit>({})
// The visibility follows the crew until the GM chooses one.
const job = computed(() => {
  const fields = { ...BLANK_JOB, crewId, ...edits.value }
  return {
    ...fields,
    visibility: edits.value.visibility ?? startingVisibility(campaign.state.crews.get(fields.crewId ?? '')),
  }
})
</script>

<template>
  <UiDialog title="New job" action-label="Add job" :action="() => campaign.dispatch(createJob, job)">
    <JobFields :job @edit="edits = { ...edits, ...$event }" />
  </UiDialog>
</template>
