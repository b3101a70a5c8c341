<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { hasMember } from '@shared/crews/roster'
import { useCampaign } from '@renderer/stores/campaign'
import { PersonFace } from '../emblems/public/emblems'
import RecordLink from '../emblems/public/RecordLink.vue'
import PersonLink from './public/PersonLink.vue'

/** An NPC, a member or a crew. */
const { whoId } = defineProps<{ whoId: Id }>()
const campaign = useCampaign()
const npc = computed(() => campaign.state.npcs.get(whoId))
const member = computed(() => campaign.state.people.get(whoId))
const crew = computed(() => [...campaign.state.crews.values()].find((each) => hasMember(each, whoId)))
</script>

<template>
  <PersonLink v-if="npc" :npc />
  <div v-else-if="member" class="row nowrap">
    <PersonFace :person="member" />
    <span class="truncate">
      {{ member.name }}
      <template v-if="crew"
        >of <a :href="`#/crews/${crew.id}`">{{ crew.name }}</a></template
      >
    </span>
  </div>
  <RecordLink v-else :id="whoId" collection="crews" />
</template>
