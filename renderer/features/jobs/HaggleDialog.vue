<script setup lang="ts">
import { haggle } from '@shared/jobs/commands/haggling'
import { agreedCents, isNoDeal } from '@shared/jobs/jobs'
import { hagglingTerms } from '@shared/jobs/reactions'
import { useCampaign } from '@renderer/stores/campaign'
import { useRecordOrClose } from '@renderer/ui/dialogClose'
import ReactionRoll from './ReactionRoll.vue'

const { jobId } = defineProps<{ jobId: string }>()
const campaign = useCampaign()
const job = useRecordOrClose(() => campaign.state.jobs.get(jobId))
const crew = useRecordOrClose(() => campaign.state.crews.get(job.value?.crewId ?? ''))
</script>

<template>
  <ReactionRoll
    v-if="job && crew"
    :title="`Haggle over “${job.name}”`"
    :terms="hagglingTerms(campaign.state, crew, job)"
    :react="(rolling) => campaign.dispatch(haggle, { jobId, ...rolling })"
  >
    <p>The offer is {{ campaign.words.money(job.rewardCents) }}. There is one roll for a job.</p>
    <template #result>{{
      isNoDeal(job) ? 'There is no deal.' : `The reward is ${campaign.words.money(agreedCents(job))}.`
    }}</template>
  </ReactionRoll>
</template>
