<script setup lang="ts">
import { computed } from 'vue'
import { appearanceOf } from '@shared/appearance/appearance'
import { judge, succeeded } from '@shared/core/successRoll'
import { capitalized } from '@shared/core/text/format'
import { verdictText } from '@shared/core/text/successRoll'
import { overruleHaggling } from '@shared/jobs/commands/haggling'
import { agreedCents, isNoDeal } from '@shared/jobs/jobs'
import { hagglingTerms } from '@shared/jobs/reactions'
import type { Job } from '@shared/jobs/schema'
import { addendsText, reactionArithmetic, rewardChangeText } from '@shared/jobs/text'
import { useCampaign } from '@renderer/stores/campaign'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { hagglingActions } from './jobActions'

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()

const crew = computed(() => campaign.state.crews.get(job.crewId ?? ''))
const style = computed(() => crew.value && appearanceOf(campaign.state, crew.value).worn)
const verdict = computed(() => job.pitch && judge(job.pitch.target, job.pitch.total))
const results = computed(() =>
  [...new Set([...campaign.state.campaign.rules.reactions.changes, 0, job.haggle?.change ?? null])].map(
    (value) => ({
      value,
      label: capitalized(rewardChangeText(value)),
    }),
  ),
)
</script>

<template>
  <div v-if="job.haggle" :class="['callout stack tight small', { bad: isNoDeal(job) }]">
    <div class="row nowrap">
      <strong class="grow">{{
        isNoDeal(job) ? 'No deal' : `Agreed at ${campaign.words.money(agreedCents(job))}`
      }}</strong>
      <UiSelect
        :model-value="job.haggle.change"
        label="Result of haggling"
        :options="results"
        hide-label
        :save="(change) => campaign.dispatch(overruleHaggling, { jobId: job.id, change })"
      />
    </div>
    <p>
      Rolled {{ reactionArithmetic(job.haggle.terms) }}{{ job.haggle.overruled ? ', and overruled' : '' }}.
    </p>
  </div>
  <div v-else-if="crew && style" class="callout stack tight small">
    <p>
      <strong :data-tip="style.effect">They look {{ style.name }}</strong
      >, and haggle at {{ `3d6 ${addendsText(hagglingTerms(campaign.state, crew, job))}`.trim() }}.
    </p>
    <div class="row">
      <ActionButton v-for="action in hagglingActions(job)" :key="action.label" :action />
      <span v-if="verdict" :class="['badge', succeeded(verdict) ? 'good' : 'bad']">{{
        verdictText(verdict)
      }}</span>
    </div>
  </div>
</template>
