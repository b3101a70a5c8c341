<script setup lang="ts">
import { refuse } from '@shared/core/refusal'
import { explainReputation } from '@shared/standing/commands/reputation'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import { type HistoryLine, stepText } from './history'

/** The line is absent while its history loads. */
const { line } = defineProps<{ line?: HistoryLine }>()
const campaign = useCampaign()

function explain(fields: { note?: string; shared?: boolean }): Promise<void> {
  const { crewId, index } = line ?? refuse('That change is no longer in the history.')
  return campaign.dispatch(explainReputation, { crewId, index, ...fields })
}
</script>

<template>
  <UiField
    :model-value="line?.note ?? ''"
    :told-with="line?.shared && line.crewId"
    :label="line ? `Reason: ${stepText(line)}` : 'Reason'"
    placeholder="Reason"
    hide-label
    :save="(note) => explain({ note })"
  />
  <UiCheck
    v-if="line?.note"
    class="small"
    :model-value="line.shared"
    label="Share with players"
    :save="(shared) => explain({ shared })"
  />
</template>
