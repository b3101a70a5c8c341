<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Experience } from '@shared/experience/schema'
import { BOOSTS } from '@shared/crews/kinds'
import { numberText, signedText } from '@shared/core/text/format'
import { SCORE_LABELS } from '@shared/crews/text/labels'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import { boostAction } from './public/actions'

const { experience } = defineProps<{ experience: Experience }>()
const campaign = useCampaign()

const boosts = computed(() => BOOSTS.map((boost) => ({ boost, action: boostAction(experience, boost) })))
const costs = computed(() => campaign.state.campaign.rules.xpCosts)
</script>

<template>
  <UiCard title="Boosts" subtitle="Training together adds to the crew’s base score, before assists.">
    <ul class="plain columns boosts">
      <li v-for="{ boost, action } in boosts" :key="boost" class="row nowrap tight">
        <p class="grow">
          <b>{{ SCORE_LABELS[boost] }}</b>
          <b v-if="experience.boosts[boost]" class="bought good">{{
            signedText(experience.boosts[boost])
          }}</b>
          <span class="cost small muted">{{ numberText(costs[boost]) }} XP</span>
        </p>
        <UiButton :icon="Plus" :label="action.label" :why="action.why" @click="action.run" />
      </li>
    </ul>
  </UiCard>
</template>

<style scoped>
.boosts {
  --min: 7rem;
  gap: 6px;
}

li {
  padding: 3px 6px 3px 8px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.bought {
  margin-left: 4px;
}

.cost {
  display: block;
}
</style>
