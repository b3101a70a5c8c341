<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { experienceOf } from '@shared/experience/xp'
import { useCampaign } from '@renderer/stores/campaign'
import BoostCard from '../BoostCard.vue'
import TechniqueCard from '../TechniqueCard.vue'
import XpLogCard from '../XpLogCard.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const experience = computed(() => experienceOf(campaign.state, crew.id))
</script>

<template>
  <div class="columns experience">
    <div class="stack">
      <XpLogCard :crew :experience />
    </div>
    <div class="stack">
      <BoostCard :experience />
      <TechniqueCard :crew :experience />
    </div>
  </div>
</template>

<style scoped>
.experience {
  --min: 28rem;
}
</style>
