<script setup lang="ts">
import { MapPin } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { whereaboutsOf, travelersOf } from '@shared/places/whereabouts'
import { useCampaign } from '@renderer/stores/campaign'
import ActionButton from '@renderer/ui/ActionButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'
import UiScreen from '@renderer/ui/UiScreen.vue'
import UiSearch from '@renderer/ui/UiSearch.vue'
import { newPlace, travelAction } from './placeActions'
import PlaceTree from './PlaceTree.vue'
import TravelerList from './TravelerList.vue'
import PlacePage from './PlacePage.vue'
import RouteMap from './RouteMap.vue'

const { id = '' } = defineProps<{ id?: string }>()
const campaign = useCampaign()
const query = shallowRef('')
const place = computed(() => campaign.state.places.get(id))
const travelers = computed(() => travelersOf(campaign.state))
const hasMap = computed(() => campaign.state.routes.size > 0)
/** The party comes first among the crews, so the map is drawn around it. */
const centerId = computed(() => whereaboutsOf(campaign.state, travelers.value[0]?.id ?? '')?.placeId ?? null)
</script>

<template>
  <PlacePage v-if="place" :key="place.id" :place />
  <UiScreen v-else title="Places" subtitle="Where everyone is, and how far apart." fill>
    <template v-if="campaign.state.places.size > 0" #actions>
      <UiSearch v-model="query" label="Find a place" />
      <ActionButton :action="travelAction(campaign.state)" />
      <ActionButton kind="primary" :action="newPlace()" />
    </template>
    <UiEmpty
      v-if="campaign.state.places.size === 0"
      title="No places yet"
      text="Add worlds, ports and back rooms, and the routes between them. Travel then finds the way, passes the days and pays the fare."
      :icon="MapPin"
    >
      <ActionButton kind="primary" :action="newPlace()" />
    </UiEmpty>
    <div v-else :class="['atlas', { mapped: hasMap }]">
      <div class="stack tree"><PlaceTree :query /></div>
      <RouteMap v-if="hasMap" class="chart" :center-id />
      <section class="card stack tight travelers" aria-label="Crews and ships" tabindex="0">
        <h2>Crews and ships</h2>
        <TravelerList :travelers />
      </section>
    </div>
  </UiScreen>
</template>

<style scoped>
.atlas {
  display: grid;
  flex: 1;
  grid-template: 'tree travelers' minmax(0, 1fr) / minmax(0, 1.15fr) minmax(0, 1fr);
  gap: var(--gap);
  min-height: 0;
  --table-height: 100%;
}

.mapped {
  grid-template-areas: 'tree chart' 'travelers chart';
  grid-template-rows: minmax(0, max-content) minmax(11rem, 1fr);
}

.tree {
  grid-area: tree;
  min-height: 0;
}

.chart {
  grid-area: chart;
}

.travelers {
  grid-area: travelers;
  overflow: auto;
}
</style>
