<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import PeopleList from './PeopleList.vue'
import NpcPage from './NpcPage.vue'

const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const npc = computed(() => campaign.state.npcs.get(id))
</script>

<template>
  <NpcPage v-if="npc" :key="npc.id" :npc />
  <PeopleList v-else />
</template>
