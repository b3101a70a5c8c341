<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { clamp } from '@shared/core/lists'
import { capitalized } from '@shared/core/text/format'
import { travelTimeText } from '@shared/places/text'
import type { Way } from '@shared/places/ways'
import { addDays } from '@shared/time/dates'
import { MOST_DAYS } from '@shared/time/kinds'
import { useCampaign } from '@renderer/stores/campaign'
import { RecordEmblem } from '../emblems/public/emblems'

const { way, fromId } = defineProps<{ way: Way; fromId: Id }>()
const campaign = useCampaign()
const stops = computed(() => {
  const { calendar, today } = campaign.state.campaign
  return [{ placeId: fromId, days: 0 }, ...way.stops].flatMap(({ placeId, days }) => {
    const place = campaign.state.places.get(placeId)
    return place ? { place, date: addDays(calendar, today, clamp(days, 0, MOST_DAYS)) } : []
  })
})
</script>

<template>
  <div class="stack tight way">
    <ol class="stack tight plain" aria-label="The way">
      <li v-for="({ place, date }, index) in stops" :key="index" class="row nowrap">
        <RecordEmblem :record="place" />
        <span class="grow truncate">{{ place.name }}</span>
        <span class="muted">{{ campaign.words.date(date) }}</span>
      </li>
    </ol>
    <p>
      <b>{{ capitalized(travelTimeText(way.days)) }}.</b>
    </p>
  </div>
</template>

<style scoped>
.way {
  padding: 10px 12px;
  border-radius: var(--radius);
  background: var(--sunken);
}
</style>
