<script setup lang="ts">
import { Target } from '@lucide/vue'
import { computed } from 'vue'
import { fullGoals } from '@shared/goals/goals'
import { useCampaign } from '@renderer/stores/campaign'

const campaign = useCampaign()
const goals = computed(() => campaign.state.goals)
const full = computed(() => fullGoals({ goals: goals.value }))
</script>

<template>
  <a v-if="full[0]" class="side-link small" :href="`#/factions/${full[0].id}?do=resolve`">
    <Target class="warn" />
    <span class="grow truncate">{{ full.length > 1 ? `${full.length} clocks` : full[0].name }}</span>
    <b class="warn">Full</b>
  </a>
</template>

<style scoped>
a.side-link {
  gap: 5px;
  background: var(--warn-soft);
}
</style>
