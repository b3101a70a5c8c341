<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import PersonFace from './PersonFace.vue'
import RecordEmblem from './RecordEmblem.vue'

/** The emblem of a crew, faction, ship or place, or the face of a member or other person. For anything else it draws its slot. */
const { id, size = 20 } = defineProps<{ id: Id | null | undefined; size?: number }>()
const campaign = useCampaign()
const record = computed(() => {
  const { crews, factions, ships, places } = campaign.state
  return id ? (crews.get(id) ?? factions.get(id) ?? ships.get(id) ?? places.get(id)) : undefined
})
const person = computed(() => campaign.state.npcs.get(id ?? '') ?? campaign.state.people.get(id ?? ''))
</script>

<template>
  <RecordEmblem v-if="record" :record :size />
  <PersonFace v-else-if="person" :person :size />
  <slot v-else />
</template>
