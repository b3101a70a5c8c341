<script setup lang="ts">
import { computed } from 'vue'
import { runningEncounter } from '@shared/encounter/actions'
import { useCampaign } from '@renderer/stores/campaign'
import EncounterSetup from './EncounterSetup.vue'
import RunningEncounter from './RunningEncounter.vue'

defineProps<{ id?: string }>()
const campaign = useCampaign()
const encounter = computed(() => runningEncounter(campaign.state))
</script>

<template>
  <RunningEncounter v-if="encounter" :encounter />
  <EncounterSetup v-else />
</template>
