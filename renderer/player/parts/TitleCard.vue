<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import { todayIn } from '@shared/players/reading'
import { UiEmblem } from '@renderer/ui/emblems'

/** `whole` is for when it has the screen to itself. */
const { state } = defineProps<{ state: PlayerState; whole?: boolean }>()
/** The party is listed first. */
const crew = computed(() => state.crews.find(({ sheet, archived }) => sheet && !archived))
</script>

<template>
  <section :class="['title always-dark starfield', { whole }]">
    <UiEmblem
      v-if="crew"
      :record="{ id: crew.key, color: crew.color, emblem: crew.emblem }"
      :image="crew.image"
      :size="whole ? 84 : 48"
    />
    <p class="eyebrow accent">Session {{ state.campaign.session }}</p>
    <h1>{{ state.campaign.name }}</h1>
    <p class="muted">{{ todayIn(state) }}</p>
  </section>
</template>

<style scoped>
.title {
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 4px;
  padding: 24px 20px;
  border-radius: 12px;
  text-align: center;
}

.eyebrow {
  margin-top: 8px;
  color: var(--accent);
  letter-spacing: 0.2em;
}

h1 {
  font-size: 2.1rem;
}

.muted {
  color: #c5d2e2;
}

.whole {
  gap: 10px;
  border-radius: 0;
  font-size: 1.5rem;

  .eyebrow {
    font-size: 1.1rem;
  }

  h1 {
    font-size: 4.2rem;
  }
}
</style>
