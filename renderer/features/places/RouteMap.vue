<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import RecordEmblem from '../emblems/public/RecordEmblem.vue'
import { MAP, mapLayout } from './mapLayout'

const { centerId } = defineProps<{ centerId: Id | null }>()
const campaign = useCampaign()
// Apart, so that other changes to the campaign do not lay the map out again.
const [places, routes] = [computed(() => campaign.state.places), computed(() => campaign.state.routes)]
const map = computed(() => mapLayout({ places: places.value, routes: routes.value }, centerId))

const at = (x: number, y: number): Record<string, string> => ({
  left: `${(100 * x) / MAP.width}%`,
  top: `${(100 * y) / MAP.height}%`,
})
</script>

<template>
  <div class="map" role="group" aria-label="Map of the routes nearby">
    <svg :viewBox="`0 0 ${MAP.width} ${MAP.height}`" aria-hidden="true">
      <g v-for="{ route, source, target } in map.lines" :key="route.id">
        <line
          :x1="source.x"
          :y1="source.y"
          :x2="target.x"
          :y2="target.y"
          :stroke-dasharray="route.hidden ? '3 4' : undefined"
        />
        <text :x="(source.x + target.x) / 2" :y="(source.y + target.y) / 2">{{ route.days }} d</text>
      </g>
    </svg>
    <a
      v-for="{ place, x, y } in map.points"
      :key="place.id"
      :href="`#/places/${place.id}`"
      :style="at(x, y)"
      :aria-current="place.id === map.centerId || undefined"
    >
      <RecordEmblem :record="place" :size="22" />
      <span class="truncate">{{ place.name }}</span>
    </a>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  width: 100%;
  max-width: 28rem;
  margin-inline: auto;
  border-radius: var(--radius);
  background: var(--sunken);

  > svg {
    display: block;
    width: 100%;
  }
}

line {
  stroke: var(--line-strong);
  stroke-width: 1.5;
}

text {
  fill: var(--muted);
  stroke: var(--sunken);
  stroke-width: 5;
  paint-order: stroke;
  font-size: 10px;
  text-anchor: middle;
  dominant-baseline: central;
}

a {
  position: absolute;
  display: grid;
  justify-items: center;
  translate: -50% -11px;
  color: var(--text);
  font-size: 11px;
  text-decoration: none;

  > .truncate {
    max-width: 86px;
    border-radius: 3px;
    background: var(--sunken);
  }

  &[aria-current] {
    color: var(--accent);
    font-weight: 600;
  }
}
</style>
