<script setup lang="ts">
import { computed } from 'vue'
import { useJournalTail } from '@renderer/features/journal/public/journalTail'
import { useCampaign } from '@renderer/stores/campaign'
import { beatsOf, linesOf } from './beats'

const campaign = useCampaign()
const tail = useJournalTail()

const beats = computed(() =>
  beatsOf(tail.value?.map(({ event }) => event) ?? []).map((beat) => linesOf(beat, campaign.words)),
)
</script>

<template>
  <section class="card log small" aria-label="What happened, latest first" tabindex="0">
    <p
      v-for="(beat, index) in beats"
      :key="index"
      :class="['beat', { muted: index > 0 }]"
      :aria-live="index === 0 ? 'polite' : undefined"
    >
      <span v-for="({ text, tone }, line) in beat" :key="line" :class="['line', tone]">{{ text }}</span>
    </p>
  </section>
</template>

<style scoped>
.log {
  max-height: max(16rem, 100vh - 20rem);
  padding-block: 2px;
  overflow: auto;
  overflow-wrap: anywhere;
}

.beat {
  display: grid;
  gap: 3px;
  padding: 7px 0;

  & + & {
    border-top: 1px solid var(--line);
  }

  &:first-child {
    font-size: 0.93rem;
    font-weight: 600;
  }
}
</style>
