<script setup lang="ts">
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { type ImpressionResult, rollImpression } from '@shared/appearance/commands/impression'
import type { Crew } from '@shared/crews/schema'
import { type Purpose, speakersFor } from '@shared/appearance/impression'
import { rosterOf } from '@shared/crews/roster'
import { succeeded, THREE_DICE } from '@shared/core/successRoll'
import { rollText } from '@shared/core/text/dice'
import { numberText } from '@shared/core/text/format'
import { successChanceText, verdictText } from '@shared/core/text/successRoll'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import { useStepResult } from '@renderer/stores/stepResult'
import { useClose } from '@renderer/ui/dialogClose'
import DiceEntry from '@renderer/ui/DiceEntry.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const ABOUT = {
  memetics: { title: 'Memetics roll', text: 'A good roll helps the crew carry off its look.' },
  pitch: {
    title: 'Pitch for work',
    text: 'Can the leader or face sell the crew’s oddness? Much is won or lost on it.',
  },
}

const { crew, purpose, jobId } = defineProps<{ crew: Crew; purpose: Purpose; jobId: string | null }>()
const campaign = useCampaign()
const close = useClose()

const speakers = speakersFor(campaign.state.campaign.rules, rosterOf(campaign.state, crew), purpose)
const options = speakers.map((each) => ({
  value: each,
  label: `${each.person.name} (${each.skill ?? 'IQ'} ${numberText(each.level)})`,
}))
const speaker = shallowRef(speakers[0])
const draft = shallowReactive({ level: 0, modifier: 0, note: '', shared: false })
watch(speaker, (each) => (draft.level = each?.level ?? 0), { immediate: true })
const target = computed(() => draft.level + draft.modifier)
const result = useStepResult<ImpressionResult>()

async function roll(typed?: number[]): Promise<void> {
  if (!speaker.value) return
  const { note, shared } = draft
  const roller = { crewId: crew.id, personId: speaker.value.person.id, purpose, jobId }
  result.value = await campaign.dispatch(rollImpression, {
    ...roller,
    target: target.value,
    typed,
    note,
    shared,
  })
}
</script>

<template>
  <UiDialog :title="ABOUT[purpose].title">
    <div v-if="result" :class="['callout', succeeded(result) ? 'good' : 'bad']" role="status">
      <p class="figure">{{ verdictText(result) }}</p>
      <p>Rolled {{ rollText(result.roll) }} against {{ numberText(result.target) }}.</p>
    </div>
    <p v-if="result" class="muted">The roll is in the journal. What it earns is your call.</p>
    <template v-else-if="speaker">
      <p class="muted">{{ ABOUT[purpose].text }}</p>
      <UiSelect v-model="speaker" label="Who rolls" :options />
      <div class="columns" style="--min: 8rem">
        <UiField v-model="draft.level" label="Skill level" :codec="integer" />
        <UiField v-model="draft.modifier" label="Modifier" :codec="integer" />
      </div>
      <UiField v-model="draft.note" label="What is at stake" />
      <UiCheck v-if="draft.note" v-model="draft.shared" label="Share with players" />
      <DiceEntry :request="THREE_DICE" :roll autofocus>
        <span class="small muted">{{ numberText(target) }} or less: {{ successChanceText(target) }}</span>
      </DiceEntry>
    </template>
    <p v-else class="muted">Nobody on the roster can make this roll now.</p>
    <template #actions
      ><UiButton @click="close()">{{ result ? 'Done' : 'Skip' }}</UiButton></template
    >
  </UiDialog>
</template>
