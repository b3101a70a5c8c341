<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import type { Job } from '@shared/jobs/schema'
import { appearanceOf, mustPitch } from '@shared/appearance/appearance'
import { reputationOf } from '@shared/standing/reputation'
import { judge, succeeded } from '@shared/core/successRoll'
import { verdictText } from '@shared/core/text/successRoll'
import { impressionDialog } from '@renderer/features/appearance/public/impression'
import ReputationBadge from '@renderer/features/reputation/public/ReputationBadge.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'

const { job } = defineProps<{ job: Pick<Job, 'crewId' | 'clientId'> & Partial<Job> }>()
const campaign = useCampaign()

const crew = computed(() => campaign.state.crews.get(job.crewId ?? ''))
const client = computed(() => campaign.state.factions.get(job.clientId ?? ''))
const style = computed(() => crew.value && appearanceOf(campaign.state, crew.value).worn)
const verdict = computed(() => job.pitch && judge(job.pitch.target, job.pitch.total))
</script>

<template>
  <div v-if="crew && style" class="callout stack tight small">
    <p>
      <strong>For haggling: they look {{ style.name }}.</strong> {{ style.effect }}
    </p>
    <p v-if="client">
      With the client: <ReputationBadge :value="reputationOf(campaign.state, crew.id, client.id)" />
    </p>
    <div v-if="verdict || (job.id && mustPitch(style))" class="row">
      <UiButton v-if="job.id" :icon="Dices" @click="impressionDialog(crew, 'pitch', job.id)">Pitch</UiButton>
      <span v-if="verdict" :class="['badge', succeeded(verdict) ? 'good' : 'bad']">{{
        verdictText(verdict)
      }}</span>
    </div>
  </div>
</template>
