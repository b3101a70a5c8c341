<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/core/fields'
import { useCampaign } from '@renderer/stores/campaign'
import { RecordEmblem } from '../emblems/public/emblems'
import { MAP, mapLayout, type Point } from './mapLayout'
import { mapTravelers } from './mapTravelers'

const MOST_EMBLEMS = 3

const { centerId } = defineProps<{ centerId: Id | null }>()
const campaign = useCampaign()
// Apart, so that other changes to the campaign do not lay the map out again.
const [places, routes] = [computed(() => campaign.state.places), computed(() => campaign.state.routes)]
const map = computed(() => mapLayout({ places: places.value, routes: routes.value }, centerId))
const groups = computed(() => mapTravelers(campaign.state, map.value.points))

const across = ({ x }: Pick<Point, 'x'>): string => `${(100 * x) / MAP.width}%`
const down = ({ y }: Pick<Point, 'y'>): string => `${(100 * y) / MAP.height}%`

/** At one point, or halfway between two. */
const at = (from: Point, to: Point = from): Record<string, string> => ({
  left: across({ x: (from.x + to.x) / 2 }),
  top: down({ y: (from.y + to.y) / 2 }),
})

const isTraveled = (...ends: Point[]): boolean =>
  groups.value.some(({ from, to }) => to && ends.includes(from) && ends.includes(to))
</script>

<template>
  <div class="map starfield always-dark" role="group" aria-label="Map of the routes nearby">
    <svg aria-hidden="true">
      <line
        v-for="{ route, source, target } in map.lines"
        :key="route.id"
        :class="{ traveled: isTraveled(source, target) }"
        :x1="across(source)"
        :y1="down(source)"
        :x2="across(target)"
        :y2="down(target)"
        :stroke-dasharray="route.hidden ? '3 4' : undefined"
      />
    </svg>
    <span
      v-for="{ route, source, target } in map.lines"
      :key="route.id"
      class="days"
      :style="at(source, target)"
      aria-hidden="true"
      >{{ route.days }} d</span
    >
    <a
      v-for="point in map.points"
      :key="point.place.id"
      :href="`#/places/${point.place.id}`"
      :style="at(point)"
      :aria-current="point.place.id === map.centerId || undefined"
    >
      <RecordEmblem :record="point.place" :size="30" />
      <span class="two-lines">{{ point.place.name }}</span>
    </a>
    <span
      v-for="({ from, to, travelers }, index) in groups"
      :key="index"
      :class="['travelers', { beside: !to }]"
      :style="at(from, to)"
      aria-hidden="true"
    >
      <RecordEmblem
        v-for="each in travelers.slice(0, MOST_EMBLEMS)"
        :key="each.id"
        :record="each"
        :size="18"
        :data-tip="each.name"
      />
    </span>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  container-type: inline-size;
  min-height: 26rem;
  overflow: clip;
  border: 1px solid var(--line);
  border-radius: 8px;

  > * {
    position: absolute;
  }

  > svg {
    width: 100%;
    height: 100%;
  }
}

line {
  stroke: var(--line-strong);
  stroke-width: 1.5;
}

.traveled {
  stroke: var(--accent);
  stroke-width: 2.5;
}

.days {
  padding: 0 5px;
  border-radius: 8px;
  translate: -50% -50%;
  background: var(--hull);
  color: var(--muted);
  font-size: 11px;
  white-space: nowrap;
}

a {
  display: grid;
  justify-items: center;
  gap: 2px;
  translate: -50% -15px;
  color: var(--text);
  font-size: var(--small);
  font-weight: 600;
  text-decoration: none;

  > .two-lines {
    width: max-content;
    max-width: 22cqw;
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
    padding: 0 3px;
    border-radius: 4px;
    background: color-mix(in srgb, var(--hull) 80%, transparent);
  }

  &[aria-current],
  &:hover {
    color: var(--accent);
  }
}

.travelers {
  display: flex;
  gap: 2px;
  padding: 2px;
  border-radius: 7px;
  translate: -50% -32px;
  background: var(--hull);
  box-shadow: 0 0 0 1px var(--accent);
}

.beside {
  translate: -50% -40px;
}
</style>
