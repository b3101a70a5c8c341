<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { byName } from '@shared/core/lists'
import { editPlace } from '@shared/places/commands/places'
import type { Faction } from '@shared/standing/schema'
import { RecordEmblem } from '@renderer/features/emblems/public/emblems'
import { useCampaign } from '@renderer/stores/campaign'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCard from '@renderer/ui/UiCard.vue'
import AddSelect from './AddSelect.vue'
import LinkRow from './LinkRow.vue'

const { faction } = defineProps<{ faction: Faction }>()
const campaign = useCampaign()
const records = computed(() => campaign.state.places)
const places = computed(() => byName(records.value.values()))
const own = computed(() => places.value.filter(({ holderId }) => holderId === faction.id))
const others = computed(() => places.value.filter(({ holderId }) => holderId !== faction.id))
const hand = (placeId: string, holderId: string | null): unknown =>
  campaign.act(editPlace, { placeId, fields: { holderId } })
</script>

<template>
  <UiCard v-if="places.length > 0" title="Places it holds">
    <div class="stack tight">
      <LinkRow v-for="place in own" :key="place.id" :name="place.name" :href="`#/places/${place.id}`">
        <template #icon><RecordEmblem :record="place" :size="24" /></template>
        <UiButton kind="quiet" :icon="X" :label="`Give up ${place.name}`" @click="hand(place.id, null)" />
      </LinkRow>
      <AddSelect label="Add a place" :items="others" :add="(placeId) => hand(placeId, faction.id)" />
    </div>
  </UiCard>
</template>
