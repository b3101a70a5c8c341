<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed, shallowReactive, watch } from 'vue'
import { settleJob } from '@shared/jobs/commands/settlement'
import type { Job } from '@shared/jobs/schema'
import { sum } from '@shared/core/lists'
import { messageOf } from '@shared/core/refusal'
import { equalPart, factionsOf, type JobTerms, usualTerms } from '@shared/jobs/jobs'
import { sentence } from '@shared/journal/sentences'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, money, optionalMoney } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const OUTCOMES = [
  { value: true, label: 'Succeeded' },
  { value: false, label: 'Failed' },
]

const { job } = defineProps<{ job: Job }>()
const campaign = useCampaign()
const { state, words } = campaign
const { clientId, targetId } = factionsOf(state, job)
const hasTies = [clientId, targetId].some((id) => id && state.factions.get(id)?.ties.length)

const draft = shallowReactive({
  jobId: job.id,
  succeeded: true,
  ...usualTerms(state, job, true),
  sharedCents: 0,
  knockOn: false,
  note: '',
  shared: false,
})
// The outcome suggests the figures that the GM has not typed over.
const typedOver = new Set<keyof JobTerms>()
watch(
  () => draft.succeeded,
  (succeeded, formerly) => {
    const [usual, former] = [usualTerms(state, job, succeeded), usualTerms(state, job, formerly)]
    for (const term of Object.keys(usual) as (keyof JobTerms)[]) {
      if (draft[term] !== former[term]) typedOver.add(term)
      if (!typedOver.has(term)) draft[term] = usual[term]
    }
  },
)

/** Null for an equal part. */
const parts = shallowReactive<Record<string, number | null>>({})
const partOf = (crewId: string): number => parts[crewId] ?? equalPart(job, draft.payCents)
const settling = computed(() => ({
  ...draft,
  partnerCents: Object.fromEntries(job.partnerIds.map((id) => [id, partOf(id)])),
}))

const outlook = computedAsync(
  () =>
    campaign.preview(settleJob, settling.value).then(
      ({ events }) => events.map((event) => sentence(event, words)),
      (error: unknown) => [`It cannot be settled so. ${messageOf(error)}`],
    ),
  [],
)
</script>

<template>
  <UiDialog
    :title="`Settle “${job.name}”`"
    width="38rem"
    action-label="Settle job"
    :action="() => campaign.dispatch(settleJob, settling)"
  >
    <div class="columns" style="--min: 10rem">
      <UiSelect v-model="draft.succeeded" label="Outcome" :options="OUTCOMES" />
      <UiField
        v-model="draft.payCents"
        label="Pay"
        :codec="money"
        :hint="job.advanceCents ? `After an advance of ${words.money(job.advanceCents)}` : undefined"
      />
      <UiField v-model="draft.sharedCents" label="Pay out in shares" :codec="money" />
      <UiField v-model="draft.xp" label="XP" :codec="integer" />
      <UiField
        v-if="clientId"
        v-model="draft.clientChange"
        label="Change with the client"
        :hint="job.clientId ? undefined : words.name(clientId)"
        :codec="integer"
      />
      <UiField
        v-if="targetId"
        v-model="draft.targetChange"
        label="Change with the target"
        :hint="job.targetId ? undefined : words.name(targetId)"
        :codec="integer"
      />
    </div>
    <div v-if="job.partnerIds.length > 0" class="stack tight">
      <div class="columns" style="--min: 10rem">
        <UiField
          v-for="id in job.partnerIds"
          :key="id"
          :model-value="parts[id] ?? null"
          :label="`Part for ${words.name(id)}`"
          :codec="optionalMoney"
          :placeholder="words.money(equalPart(job, draft.payCents))"
          @update:model-value="parts[id] = $event"
        />
      </div>
      <p class="small muted">
        That leaves {{ words.money(draft.payCents - sum(job.partnerIds, partOf)) }} for
        {{ words.name(job.crewId) }}. Each crew gets the XP and the reputation in full.
      </p>
    </div>
    <UiCheck v-if="hasTies" v-model="draft.knockOn" label="Carry over to their allies and rivals" />
    <UiField v-model="draft.note" label="How it went" />
    <UiCheck v-if="draft.note" v-model="draft.shared" label="Share with players" />
    <ul class="callout plain stack tight small outlook" aria-label="What settling will do">
      <li v-for="(line, index) in outlook" :key="index">{{ line }}</li>
    </ul>
  </UiDialog>
</template>

<style scoped>
.outlook {
  padding: 8px 12px;
}
</style>
