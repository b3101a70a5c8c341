<script setup lang="ts">
import type { Npc } from '@shared/people/schema'
import { noteWords } from '@renderer/features/notes/public/noteWords'
import { useCampaign } from '@renderer/stores/campaign'
import SecretName from '@renderer/ui/SecretName.vue'
import { PersonFace } from '../emblems/public/emblems'
import RecordLink from '../emblems/public/RecordLink.vue'

/** The slot holds what they are to the crews. */
defineProps<{ npc: Npc }>()
const campaign = useCampaign()
</script>

<template>
  <div class="row nowrap">
    <PersonFace :person="npc" :size="46" />
    <div class="grow">
      <h2>
        <SecretName :visibility="npc.visibility">
          <a class="quiet-link" :href="`#/people/${npc.id}`">{{ npc.name }}</a>
        </SecretName>
      </h2>
      <div class="row nowrap tight">
        <span class="grow muted truncate">{{ npc.occupation }}</span>
        <span v-if="campaign.state.people.get(npc.memberId ?? '')?.state === 'dead'" class="badge bad"
          >Dead</span
        >
        <slot />
      </div>
    </div>
  </div>
  <p v-if="npc.description" class="small two-lines">{{ noteWords(npc.description) }}</p>
  <div v-if="npc.factionId || npc.placeId" class="row nowrap small foot">
    <RecordLink :id="npc.factionId" collection="factions" />
    <RecordLink :id="npc.placeId" collection="places" />
  </div>
</template>

<style scoped>
.foot {
  margin-top: auto;
}
</style>
