<script setup lang="ts">
import { shallowRef } from 'vue'
import { payAdvance } from '@shared/jobs/commands/advance'
import { unpaidCents } from '@shared/jobs/jobs'
import type { Job } from '@shared/jobs/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { money } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const cents = shallowRef(Math.floor(unpaidCents(job) / 2))
const hint = `Out of the ${campaign.words.money(unpaidCents(job))} that is unpaid.${job.partnerIds.length > 0 ? ' The crews get equal parts.' : ''}`
</script>

<template>
  <UiDialog
    :title="`Advance on “${job.name}”`"
    action-label="Pay advance"
    :action="() => campaign.dispatch(payAdvance, { jobId: job.id, cents })"
  >
    <UiField v-model="cents" label="Amount" :codec="money" :hint />
  </UiDialog>
</template>
