<script setup lang="ts">
// Needs no store, so paper and the players' screens can use it.
import { computed } from 'vue'
import type { Color } from '@shared/pictures/emblems'
import { wedgesOf } from './clockWedges'
import { PAINTS } from './emblemArt'

const {
  segments,
  filled,
  next,
  tick,
  size = 56,
} = defineProps<{
  label: string
  segments: number
  filled: number
  /** How many will be filled after a change that is to come. The segments between are drawn as outlines. */
  next?: number
  color?: Color | null
  /** In pixels. From 44 up, the count stands in the middle. */
  size?: number
  /** Makes it a control, which is told how many segments to fill or empty. */
  tick?: (change: number) => unknown
}>()

const hasCount = computed(() => size >= 44)

/** One path for each run of segments that look alike. */
const runs = computed(() => {
  const wedges = wedgesOf(segments, hasCount.value)
  const [least, most] = [Math.min(filled, next ?? filled), Math.max(filled, next ?? filled)]
  // The first empty segment stands alone, to light up under the pointer.
  const rest = tick ? most + 1 : most
  return [
    { state: 'filled', path: wedges.slice(0, least).join('') },
    { state: least < filled ? 'going' : 'coming', path: wedges.slice(least, most).join('') },
    { state: 'empty', path: wedges.slice(most, rest).join('') },
    { state: 'empty', path: wedges.slice(rest).join('') },
  ].filter(({ path }) => path)
})

const STEPS: Record<string, number> = {
  ArrowUp: 1,
  ArrowRight: 1,
  '+': 1,
  ArrowDown: -1,
  ArrowLeft: -1,
  '-': -1,
}

/** Home, End and a held arrow are how a GM scrolls, so no key moves more than one segment. */
function onKey(event: KeyboardEvent): void {
  const change = STEPS[event.key]
  if (!change || event.ctrlKey || event.metaKey || event.altKey) return
  event.preventDefault()
  event.stopPropagation()
  if (!event.repeat) tick?.(change)
}

/** After a click, the arrows go on scrolling the screen. */
const dropFocus = ({ currentTarget }: Event): void => (currentTarget as HTMLElement).blur()

function onRightClick(event: Event): void {
  event.preventDefault()
  tick?.(-1)
}

const attributes = computed(() =>
  tick
    ? {
        role: 'slider',
        tabindex: 0,
        'aria-valuemin': 0,
        'aria-valuemax': segments,
        'aria-valuenow': filled,
        'aria-valuetext': `${filled} of ${segments}`,
        'data-tip': 'Click to fill a segment. Right-click or Shift+click to empty one.',
        onClick: ({ shiftKey }: MouseEvent): unknown => tick(shiftKey ? -1 : 1),
        onContextmenu: onRightClick,
        onKeydown: onKey,
        onPointerup: dropFocus,
      }
    : { role: 'img' },
)
</script>

<template>
  <span
    class="clock"
    v-bind="attributes"
    :aria-label="tick ? label : `${label}: ${filled} of ${segments}`"
    :style="{ fontSize: `${size}px`, '--paint': color ? PAINTS[color] : undefined }"
  >
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      <path v-for="({ state, path }, at) in runs" :key="at" :class="state" :d="path" />
      <text v-if="hasCount" :font-size="segments > 9 && filled > 9 ? 17 : 22">
        {{ filled }}/{{ segments }}
      </text>
    </svg>
  </span>
</template>

<style scoped>
.clock {
  --ink: light-dark(var(--paint, #0a6b78), color-mix(in oklab, var(--paint, #0a9bb0) 70%, white));

  display: inline-flex;
  flex: none;
  border-radius: 50%;
  outline-offset: 2px;
  user-select: none;
}

svg {
  width: 1em;
  height: 1em;
  overflow: visible;
}

path {
  fill: var(--ink);
  vector-effect: non-scaling-stroke;
}

.empty {
  fill: color-mix(in srgb, var(--line-strong, #8693a3) 32%, transparent);
}

.coming,
.going {
  fill-opacity: 0.4;
  stroke: var(--ink);
}

.going {
  fill-opacity: 0;
  stroke-dasharray: 2 2;
}

text {
  fill: currentcolor;
  font-weight: 600;
  text-anchor: middle;
  dominant-baseline: central;
}

[role='slider'] {
  cursor: pointer;

  &:hover :is(.filled + .empty, .empty:first-child) {
    fill: var(--ink);
    fill-opacity: 0.45;
  }
}
</style>
