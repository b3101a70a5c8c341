<script setup lang="ts">
import { computed } from 'vue'
import { runningEncounter } from '@shared/encounter/actions'
import PrepBeside from '@renderer/features/notes/public/PrepBeside.vue'
import { useCampaign } from '@renderer/stores/campaign'
import EncounterSetup from './EncounterSetup.vue'
import RunningEncounter from './RunningEncounter.vue'

defineProps<{ id?: string }>()
const campaign = useCampaign()
const encounter = computed(() => runningEncounter(campaign.state))
</script>

<template>
  <PrepBeside v-if="encounter"><RunningEncounter :encounter /></PrepBeside>
  <EncounterSetup v-else />
</template>
