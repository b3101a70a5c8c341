<script setup lang="ts">
import { MapPin, Route } from '@lucide/vue'
import { computed } from 'vue'
import { conditionOf } from '@shared/crews/condition'
import { rosterOf } from '@shared/crews/roster'
import type { Crew } from '@shared/crews/schema'
import { countText } from '@shared/core/text/format'
import type { Books } from '@shared/money/upkeep/books'
import { colorOf } from '@shared/pictures/emblems'
import { whereaboutsOf, whereaboutsText } from '@shared/places/whereabouts'
import { shortDateText } from '@shared/time/text'
import { useCampaign } from '@renderer/stores/campaign'
import { PAINTS } from '@renderer/ui/emblemArt'
import CrewFaces from '../crews/public/CrewFaces.vue'
import CrewTracks from '../crews/public/CrewTracks.vue'
import { RecordEmblem } from '../emblems/public/emblems'
import FundFigures from './FundFigures.vue'

const { crew } = defineProps<{ crew: Crew; books?: Books }>()
const campaign = useCampaign()

const condition = computed(() => conditionOf(campaign.state, crew))
const where = computed(() => whereaboutsOf(campaign.state, crew.id))
const whereText = computed(() => {
  const { calendar, today } = campaign.state.campaign
  return whereaboutsText(where.value, {
    ...campaign.words,
    date: (date) => shortDateText(calendar, date, today),
  })
})
const placeId = computed(() => (where.value?.stops.at(-1) ?? where.value)?.placeId)
</script>

<template>
  <section class="card painted party" :aria-label="crew.name" :style="{ '--paint': PAINTS[colorOf(crew)] }">
    <div class="row nowrap who">
      <RecordEmblem :record="crew" :size="46" />
      <div class="grow">
        <h2 class="truncate">
          <a class="quiet-link" :href="`#/crews/${crew.id}`">{{ crew.name }}</a>
        </h2>
        <a v-if="placeId" class="row nowrap tight muted quiet-link" :href="`#/places/${placeId}`">
          <component :is="where?.stops.length ? Route : MapPin" />
          <span class="truncate">{{ whereText }}</span>
        </a>
        <p v-else class="muted">{{ countText(condition.heads, 'head') }}</p>
      </div>
      <CrewFaces :crew-id="crew.id" :roster="rosterOf(campaign.state, crew)" :most="7" :size="34" />
    </div>
    <CrewTracks :condition />
    <FundFigures :crew :books />
  </section>
</template>

<style scoped>
.party {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1.05fr);
  gap: 10px 22px;
  padding-bottom: 6px;
}

.who {
  grid-column: 1 / -1;
  gap: 12px;
}

h2 {
  font-size: 1.4rem;
}
</style>
