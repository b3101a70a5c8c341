<script setup lang="ts">
import { CornerDownRight } from '@lucide/vue'
import { computed } from 'vue'
import { appearanceOf } from '@shared/appearance/appearance'
import { countText } from '@shared/core/text/format'
import { conditionOf } from '@shared/crews/condition'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { scaleArithmetic, scaleText } from '@shared/crews/text/terms'
import { balanceOf } from '@shared/money/funds'
import { whereaboutsOf, whereaboutsText } from '@shared/places/whereabouts'
import { useCampaign } from '@renderer/stores/campaign'
import { RecordEmblem } from '../emblems/public/emblems'
import CrewBadges from './CrewBadges.vue'
import CrewMenu from './CrewMenu.vue'
import CrewFaces from './public/CrewFaces.vue'
import CrewTracks from './public/CrewTracks.vue'
import RoleBadge from './public/RoleBadge.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const condition = computed(() => conditionOf(campaign.state, crew))
</script>

<template>
  <div class="row nowrap">
    <RecordEmblem :record="crew" :size="44" />
    <div class="grow">
      <h2 class="truncate">
        <a class="quiet-link" :href="`#/crews/${crew.id}`">{{ crew.name }}</a>
      </h2>
      <p class="small muted truncate">
        {{ countText(condition.heads, 'head') }} ·
        <span :data-tip="scaleArithmetic(condition)">{{ scaleText(condition) }}</span> ·
        {{ appearanceOf(campaign.state, crew).worn.name }}
      </p>
    </div>
    <RoleBadge :role="crew.role" />
    <CrewMenu :crew />
  </div>
  <div class="row">
    <CrewFaces class="grow faces" :crew-id="crew.id" :roster="rosterOf(campaign.state, crew)" />
    <CrewBadges :crew />
  </div>
  <CrewTracks :condition />
  <p class="row nowrap small muted foot">
    <span v-if="crew.parentId" class="row nowrap tight">
      <CornerDownRight /><span class="truncate">Part of {{ campaign.words.name(crew.parentId) }}</span>
    </span>
    <span v-else class="truncate">{{
      whereaboutsText(whereaboutsOf(campaign.state, crew.id), campaign.words)
    }}</span>
    <span v-if="!crew.keepsBooks" class="push">No books</span>
    <a v-else-if="crew.ownFund" class="push" :href="`#/ledger/${crew.id}`">
      Fund {{ campaign.words.money(balanceOf(campaign.state, crew)) }}
    </a>
    <span v-else class="push">Its parent’s fund</span>
  </p>
</template>

<style scoped>
.faces {
  flex-basis: auto;
}

.foot {
  margin-top: -6px;
}
</style>
