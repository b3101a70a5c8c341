<script setup lang="ts">
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import { AnyEmblem } from './emblems'

/** A crew, faction or person in a list. The slot stands in for the name. */
defineProps<{ id: Id | null }>()
const campaign = useCampaign()
</script>

<template>
  <div v-if="id" class="row nowrap">
    <AnyEmblem :id />
    <slot
      ><span class="truncate">{{ campaign.words.name(id) }}</span></slot
    >
  </div>
</template>
