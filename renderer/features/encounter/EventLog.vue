<script setup lang="ts">
import type { JournalEvent } from '@shared/journal/schema'
import { succeeded } from '@shared/core/successRoll'
import { sentence } from '@shared/journal/sentences'
import { useCampaign } from '@renderer/stores/campaign'
import type { TailLine } from '@renderer/features/journal/public/journalTail'

defineProps<{ lines: readonly TailLine[] }>()
const campaign = useCampaign()

function toneOf(event: JournalEvent): string | undefined {
  if (event.kind === 'encounterRoundBegan') return 'eyebrow'
  if (event.kind === 'crewRolled' || event.kind === 'attackRolled')
    return succeeded(event.result) ? 'good' : 'bad'
  return event.kind === 'injuryLineCrossed' || event.kind === 'crewStatusChanged' ? 'warn' : undefined
}
</script>

<template>
  <div class="log" role="log" aria-label="What happened" tabindex="0">
    <div>
      <p v-for="{ place, event } in lines" :key="place" :class="toneOf(event)">
        {{ sentence(event, campaign.words) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
/* A reversed column starts scrolled to its end, and stays there as lines arrive. */
.log {
  display: flex;
  flex-direction: column-reverse;
  box-sizing: content-box;
  max-height: var(--log-height, 7lh);
  padding: 0 12px;
  overflow: auto;
  /* Lines would scroll through padding, and show cut in half. */
  border-block: 6px solid transparent;
  border-radius: 8px;
  box-shadow: 0 0 0 1px var(--line);
  background: var(--sunken);
  overflow-wrap: anywhere;
}
</style>
