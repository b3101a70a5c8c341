<script setup lang="ts">
// Sets the coming faction turn beside the upkeep preview. A reopened month has had its turn.
import { computed } from 'vue'
import { turningGoals } from '@shared/goals/turn'
import { useCampaign } from '@renderer/stores/campaign'
import TurnList from '../turn/TurnList.vue'
import FullClocks from './FullClocks.vue'

const campaign = useCampaign()
const isDue = computed(() => campaign.state.campaign.month === campaign.state.campaign.today.month)
const goals = computed(() => (isDue.value ? turningGoals(campaign.state) : []))
</script>

<template>
  <FullClocks v-if="isDue" />
  <div :class="['both', { split: goals.length > 0 }]">
    <div class="stack preview"><slot :shares-width="goals.length > 0" /></div>
    <TurnList v-if="goals.length > 0" :goals />
  </div>
</template>

<style scoped>
.both,
.preview {
  display: contents;
}

.split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 19rem;
  gap: var(--gap);
  min-height: 0;

  .preview {
    display: flex;
    min-height: 0;
  }
}

@media (width < 1240px) {
  .split {
    grid-template: minmax(16rem, 3fr) minmax(14rem, 2fr) / minmax(0, 1fr);
    min-height: 31rem;
  }
}
</style>
