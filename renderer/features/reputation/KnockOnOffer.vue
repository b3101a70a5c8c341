<script setup lang="ts">
import { computed, onUnmounted, shallowReactive, watch } from 'vue'
import { applyKnockOns } from '@shared/standing/commands/reputation'
import { type KnockOn, knockOns } from '@shared/standing/reputation'
import { signedText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { useStepResult } from '@renderer/stores/stepResult'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'
import { type LatestChange, latestChange, standingChange } from './changes'

const campaign = useCampaign()
const picks = shallowReactive(new Map<string, boolean>())
function dismiss(): void {
  if (latestChange.value) latestChange.value = { ...latestChange.value, isAnswered: true }
}
watch(latestChange, () => picks.clear())

// Undo of the knock-on changes brings their offer back, and Redo answers it again.
const applied = useStepResult<true>()
let answered: LatestChange | null = null
watch(applied, (now) => {
  if (answered && latestChange.value === answered)
    latestChange.value = answered = { ...answered, isAnswered: Boolean(now) }
})
onUnmounted(() => (latestChange.value = null))

const offers = computed(() => {
  if (!standingChange.value || standingChange.value.isAnswered) return []
  const { state } = campaign
  const { crewId, factionId, change } = standingChange.value
  const [crew, faction] = [state.crews.get(crewId), state.factions.get(factionId)]
  if (!crew || !faction) return []
  return knockOns(state, crew, faction, change)
})

const isPicked = ({ factionId, from }: KnockOn): boolean => picks.get(factionId) ?? from !== null
const labelOf = ({ factionId, stance, from, to }: KnockOn): string =>
  `${campaign.words.name(factionId)} (${stance}): ${from === null ? 'not met' : signedText(from)}\u00a0to\u00a0${signedText(to)}`

async function apply(): Promise<void> {
  const changes = offers.value.filter(isPicked)
  const source = latestChange.value
  if (!source) return
  dismiss()
  answered = latestChange.value
  await campaign.act(applyKnockOns, { ...source, changes })
  applied.value = true
}
</script>

<template>
  <section v-if="latestChange && offers.length > 0" class="callout accent" aria-label="Knock-on changes">
    <div class="stack tight offer">
      <p role="status">
        <strong>Word gets around.</strong>
        {{ campaign.words.name(latestChange.crewId) }} moved {{ signedText(latestChange.change) }} with
        {{ campaign.words.name(latestChange.factionId) }}.
      </p>
      <UiCheck
        v-for="offer in offers"
        :key="offer.factionId"
        :model-value="isPicked(offer)"
        :label="labelOf(offer)"
        @update:model-value="picks.set(offer.factionId, $event)"
      />
      <div class="row">
        <UiButton kind="primary" :why="!offers.some(isPicked) && 'Tick a faction first.'" @click="apply">
          Apply changes
        </UiButton>
        <UiButton @click="dismiss">Skip</UiButton>
      </div>
    </div>
  </section>
</template>

<style scoped>
.offer {
  color: var(--text);
}
</style>
