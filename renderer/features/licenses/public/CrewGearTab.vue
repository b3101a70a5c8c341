<script setup lang="ts">
import { computed } from 'vue'
import type { Crew } from '@shared/crews/schema'
import { byRespectability } from '@shared/gear/licenses'
import { useCampaign } from '@renderer/stores/campaign'
import ClassLadder from '../ClassLadder.vue'
import GearCard from '../GearCard.vue'
import LicensesCard from '../LicensesCard.vue'
import MemberClassesCard from '../MemberClassesCard.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const members = computed(() => byRespectability(campaign.state, crew))
</script>

<template>
  <div class="stack" style="--table-height: 22rem">
    <ClassLadder :members />
    <GearCard :crew :members />
    <LicensesCard :crew />
    <MemberClassesCard :crew />
  </div>
</template>
