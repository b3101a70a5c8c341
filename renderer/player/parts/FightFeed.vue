<script setup lang="ts">
import { computed } from 'vue'
import type { FeedLine } from '@shared/players/feed'
import RollCard from './RollCard.vue'

const { feed } = defineProps<{ feed: readonly FeedLine[] }>()

const MOST_LINES = 4
const latest = computed(() => feed.find(({ roll }) => roll))
const others = computed(() => feed.filter((line) => line !== latest.value).slice(0, MOST_LINES))
</script>

<template>
  <section class="stack" aria-label="Latest" aria-live="polite">
    <RollCard v-if="latest?.roll" :roll="latest.roll" />
    <ul class="plain stack tight">
      <li v-for="({ text, roll }, index) in others" :key="index" :class="{ muted: index > 0 }">
        <template v-if="roll">
          {{ roll.who }}, {{ roll.what }}: {{ roll.total }} against {{ roll.against }}, odds {{ roll.odds }}.
          <b :class="roll.isSuccess ? 'good' : 'bad'">{{ roll.verdict }}.</b>
        </template>
        <template v-else>{{ text }}</template>
      </li>
    </ul>
  </section>
</template>

<style scoped>
section {
  gap: 8px;
  margin-top: auto;
}

/* The latest roll stays in sight, however many are fighting. */
@container player (height >= 500px) and (width >= 860px) {
  section {
    position: sticky;
    bottom: 0;
    padding-block: 6px;
    background: var(--page);
  }
}

ul {
  gap: 1px;
  font-size: 1.1rem;
}
</style>
