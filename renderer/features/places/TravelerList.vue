<script setup lang="ts">
import type { Traveler } from '@shared/places/whereabouts'
import FirstFew from '@renderer/ui/FirstFew.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import WhereaboutsButton from './public/WhereaboutsButton.vue'

defineProps<{ travelers: readonly Traveler[] }>()
</script>

<template>
  <FirstFew v-slot="{ item }" :items="travelers">
    <RecordLink :id="item.id" :collection="'hull' in item ? 'ships' : 'crews'" />
    <WhereaboutsButton class="small push whereabouts" :traveler-id="item.id" />
  </FirstFew>
</template>

<style scoped>
/* It is cut short before it takes a line of its own. */
.whereabouts.button {
  flex: 1 1 9rem;
  min-width: 0;
  max-width: max-content;
}
</style>
