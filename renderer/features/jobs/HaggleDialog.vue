<script setup lang="ts">
import { computed } from 'vue'
import { haggle } from '@shared/jobs/commands/haggling'
import { agreedCents, isNoDeal } from '@shared/jobs/jobs'
import { hagglingTerms } from '@shared/jobs/reactions'
import { useCampaign } from '@renderer/stores/campaign'
import ReactionRoll from './ReactionRoll.vue'

const { jobId } = defineProps<{ jobId: string }>()
const campaign = useCampaign()
const job = computed(() => campaign.state.jobs.get(jobId))
const crew = computed(() => campaign.state.crews.get(job.value?.crewId ?? ''))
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
