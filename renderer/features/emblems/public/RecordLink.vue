<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import type { EmblemCollection } from '@shared/pictures/commands/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import SecretName from '@renderer/ui/SecretName.vue'
import { RecordEmblem } from './emblems'

/** A record's emblem and name, leading to its page. It draws nothing for no record. */
const { collection, id } = defineProps<{ collection: EmblemCollection; id: Id | null }>()
const campaign = useCampaign()
const record = computed(() => campaign.state[collection].get(id ?? ''))
</script>

<template>
  <div v-if="record" class="row nowrap">
    <RecordEmblem :record />
    <SecretName class="grow" :visibility="record.visibility">
      <a :href="`#/${collection}/${id}`">{{ record.name }}</a>
    </SecretName>
  </div>
</template>

<style scoped>
a:not(:hover) {
  text-decoration: none;
}
</style>
