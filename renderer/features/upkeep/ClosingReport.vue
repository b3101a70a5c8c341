<script setup lang="ts">
import { computed } from 'vue'
import type { JournalEvent } from '@shared/journal/schema'
import { numberText } from '@shared/core/text/format'
import { sentence } from '@shared/journal/sentences'
import { useCampaign } from '@renderer/stores/campaign'

const SHOWN = 3

/** The closing itself, then its consequences. */
const { events } = defineProps<{ events: readonly JournalEvent[] }>()
const campaign = useCampaign()
const sentences = computed(() => events.slice(0, SHOWN + 1).map((event) => sentence(event, campaign.words)))
</script>

<template>
  <div :class="['callout', events.length > 1 ? 'accent' : 'good']" role="status">
    <p>
      <b>{{ sentences[0] }}</b>
      <a v-if="events.length > sentences.length" class="more small" href="#/journal"
        >{{ numberText(events.length - sentences.length) }} more in the journal</a
      >
    </p>
    <p v-for="(text, index) in sentences.slice(1)" :key="index" class="small truncate">{{ text }}</p>
  </div>
</template>

<style scoped>
.more {
  float: right;
}
</style>
