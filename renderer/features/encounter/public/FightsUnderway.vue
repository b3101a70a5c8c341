<script setup lang="ts">
import { ChevronRight } from '@lucide/vue'
import { computed } from 'vue'
import { useCampaign } from '@renderer/stores/campaign'
import { underway } from '../underway'

const campaign = useCampaign()
const items = computed(() => underway(campaign.state, campaign.words))
</script>

<template>
  <a
    v-for="{ icon, title, who, progress, owes, href } in items"
    :key="href"
    class="callout warn row nowrap"
    :href
  >
    <component :is="icon" />
    <b class="truncate">{{ title }}</b>
    <span v-if="progress">{{ progress }}</span>
    <span class="grow truncate muted">{{ who }}</span>
    <b v-if="owes">A roll is owed</b>
    <span>Resume</span>
    <ChevronRight />
  </a>
</template>

<style scoped>
a {
  text-decoration: none;
}
</style>
