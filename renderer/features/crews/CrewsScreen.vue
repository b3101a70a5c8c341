<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import CrewList from './CrewList.vue'
import CrewSheet from './CrewSheet.vue'

const { id } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const crew = computed(() => (id ? campaign.state.crews.get(id) : undefined))
</script>

<template>
  <CrewSheet v-if="crew" :crew />
  <CrewList v-else />
</template>
