<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { explainReputation } from '@shared/standing/commands/reputation'
import type { ReputationChange } from '@shared/standing/schema'
import { capitalized, numberText, signedText } from '@shared/core/text/format'
import { causeText } from '@shared/standing/text'
import { useArchive } from '@renderer/stores/archive'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'

type Line = ReputationChange & { index: number }
const BATCH = 8

const { crewId, factionId } = defineProps<{ crewId: string; factionId: string }>()
const campaign = useCampaign()
const histories = useArchive('standingHistory', () => [crewId])
const shown = shallowRef(BATCH)

const lines = computed(() =>
  (histories.value?.get(crewId)?.changes ?? [])
    .flatMap((change, index): Line[] => (change.factionId === factionId ? [{ ...change, index }] : []))
    .reverse(),
)

function stepText({ from, to }: Line): string {
  if (to === null) return 'Back to not met'
  return from === null ? `Met at ${signedText(to)}` : `${signedText(from)} to ${signedText(to)}`
}

/** Bound to its crew now, since a field may save after the selection has moved on. */
const explainer =
  (crewId: string, { index }: Line) =>
  (fields: { note?: string; shared?: boolean }) =>
    campaign.dispatch(explainReputation, { crewId, index, ...fields })
const rows = computed(() =>
  lines.value.slice(0, shown.value).map((line) => ({ line, explain: explainer(crewId, line) })),
)
</script>

<template>
  <section v-if="lines.length > 0" class="stack tight">
    <h3>History</h3>
    <ol class="plain stack">
      <li v-for="{ line, explain } in rows" :key="`${crewId}/${line.index}`" class="stack tight">
        <div class="row">
          <strong>{{ stepText(line) }}</strong>
          <span class="push small muted">{{ campaign.words.month(line.month) }}</span>
        </div>
        <p v-if="line.cause" class="small muted">{{ capitalized(causeText(line.cause, campaign.words)) }}</p>
        <UiField
          :model-value="line.note"
          :label="`Reason: ${stepText(line)}`"
          placeholder="Reason"
          hide-label
          :data-tip="line.note || undefined"
          :save="(note) => explain({ note })"
        />
        <UiCheck
          v-if="line.note"
          class="small"
          :model-value="line.shared"
          label="Share with players"
          :save="(shared) => explain({ shared })"
        />
      </li>
    </ol>
    <UiButton v-if="lines.length > shown" kind="quiet" @click="shown += BATCH * 4">
      Show earlier ({{ numberText(lines.length - shown) }})
    </UiButton>
  </section>
</template>
