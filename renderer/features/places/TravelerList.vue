<script setup lang="ts">
import type { Traveler } from '@shared/places/whereabouts'
import FirstFew from '@renderer/ui/FirstFew.vue'
import RecordLink from '../emblems/public/RecordLink.vue'
import WhereaboutsButton from './public/WhereaboutsButton.vue'

/** `stacked` puts each location under its name, for a narrow column. */
defineProps<{ travelers: readonly Traveler[]; stacked?: boolean }>()
</script>

<template>
  <FirstFew v-slot="{ item }" :items="travelers">
    <RecordLink :id="item.id" :class="{ stacked }" :collection="'hull' in item ? 'ships' : 'crews'" />
    <WhereaboutsButton :class="['small', stacked ? 'under' : 'push']" :traveler-id="item.id" />
  </FirstFew>
</template>

<style scoped>
.stacked {
  width: 100%;
}

.under {
  margin: -8px 0 0 16px;
}
</style>
