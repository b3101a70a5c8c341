<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { createJob, type JobEdit } from '@shared/jobs/commands/jobs'
import { BLANK_JOB } from '@shared/jobs/jobs'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import { startingVisibility } from '@shared/players/kinds'
import JobFields from './JobFields.vue'

const {
  crewId,
  fields = {},
  command = createJob,
} = defineProps<{ crewId: string | null; fields?: JobEdit; command?: typeof createJob }>()
const campaign = useCampaign()
const edits = shallowRef(fields)
// The visibility follows the crew until the GM chooses one.
const job = computed(() => {
  const typed = { ...BLANK_JOB, crewId, ...edits.value }
  return {
    ...typed,
    visibility: edits.value.visibility ?? startingVisibility(campaign.state.crews.get(typed.crewId ?? '')),
  }
})
</script>

<template>
  <UiDialog title="New job" action-label="Add job" :action="() => campaign.dispatch(command, job)">
    <JobFields :job @edit="edits = { ...edits, ...$event }" />
  </UiDialog>
</template>
