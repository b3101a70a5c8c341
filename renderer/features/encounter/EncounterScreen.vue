<script setup lang="ts">
import { computed, onMounted } from 'vue'
import { runningEncounter } from '@shared/rules/actions'
import { useCampaign } from '@renderer/stores/campaign'
import EncounterSetup from './EncounterSetup.vue'
import RunningEncounter from './RunningEncounter.vue'
import RollDialog from './public/RollDialog.vue'

defineProps<{ id?: string }>()
const campaign = useCampaign()
const encounter = computed(() => runningEncounter(campaign.state))

// The first roll should open as fast as the rest.
onMounted(() => RollDialog)
</script>

<template>
  <RunningEncounter v-if="encounter" :encounter />
  <EncounterSetup v-else />
</template>
