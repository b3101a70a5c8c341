<script setup lang="ts">
import { computed, shallowRef, useTemplateRef, watchPostEffect } from 'vue'
import type { Tie } from '@shared/standing/reputation'
import { UiEmblem } from '../emblems'
import { layOut } from './layout'
import type { WebNode } from './node'

const { nodes, ties, center } = defineProps<{
  nodes: readonly WebNode[]
  ties: readonly Tie[]
  center?: string
}>()
const pointed = shallowRef<string | null>(null)
const frame = useTemplateRef<HTMLElement>('frame')

// As text, so that a change of standing or of a name lays nothing out again.
const shape = computed(() => JSON.stringify([nodes.map(({ key }) => key), ties]))
const layout = computed(() => layOut(...(JSON.parse(shape.value) as Parameters<typeof layOut>)))
const percent = (fraction: number = 0): string => `${(fraction * 100).toFixed(2)}%`

const lines = computed(() =>
  ties.map((tie) => {
    const [a, b] = [tie.from, tie.to].map((key) => layout.value.spots.get(key))
    return { ...tie, ends: { x1: percent(a?.x), y1: percent(a?.y), x2: percent(b?.x), y2: percent(b?.y) } }
  }),
)

/** What the lines show, in words. */
const told = computed(() => {
  const names = new Map(nodes.map(({ key, name }) => [key, name]))
  const texts = new Map<string, string>()
  for (const { from, to, stance } of ties) {
    const add = (own: string, other: string): unknown =>
      texts.set(
        own,
        `${texts.get(own) ?? ''} ${stance === 'ally' ? 'Ally' : 'Rival'} of ${names.get(other)}.`,
      )
    add(from, to)
    add(to, from)
  }
  return texts
})

/** Among very many lines, only one faction's can be followed at a time. */
const followed = computed(() => pointed.value ?? (ties.length > 60 ? center : undefined))
const touches = ({ from, to }: Tie): boolean => followed.value === from || followed.value === to

watchPostEffect(() => {
  const [box, spot] = [frame.value, layout.value.spots.get(center ?? '') ?? { x: 0.5, y: 0.5 }]
  if (!box) return
  box.scrollLeft = spot.x * box.scrollWidth - box.clientWidth / 2
  box.scrollTop = spot.y * box.scrollHeight - box.clientHeight / 2
})
</script>

<template>
  <div ref="frame" class="frame card" tabindex="0" role="group" aria-label="Web of alliances and rivalries">
    <div class="room" :style="{ minWidth: `${layout.width}px`, minHeight: `${layout.height}px` }">
      <svg aria-hidden="true">
        <line
          v-for="line in lines"
          :key="`${line.from} ${line.to}`"
          v-bind="line.ends"
          :class="[`tie-${line.stance}`, { faint: followed && !touches(line) }]"
        />
      </svg>
      <component
        :is="node.href ? 'a' : 'div'"
        v-for="node in nodes"
        :key="node.key"
        :href="node.href"
        :class="['node', { center: node.key === center }]"
        :style="{
          left: percent(layout.spots.get(node.key)?.x),
          top: percent(layout.spots.get(node.key)?.y),
        }"
        :title="`${node.name}.${told.get(node.key) ?? ''}`"
        @pointerenter="pointed = node.key"
        @pointerleave="pointed = null"
        @focus="pointed = node.key"
        @blur="pointed = null"
      >
        <UiEmblem
          :record="{ id: node.key, color: node.color, emblem: node.emblem }"
          :image="node.image"
          :size="36"
        >
          <slot :node />
        </UiEmblem>
        <b class="truncate small">{{ node.name }}</b>
        <span
          v-if="node.standing"
          :class="['badge', { good: node.standing.value > 0, bad: node.standing.value < 0 }]"
          >{{ node.standing.text }}</span
        >
        <span class="sr-only">{{ told.get(node.key) }}</span>
      </component>
    </div>
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  flex: 1 1 0;
  min-height: 24rem;
  padding: 0;
  overflow: auto;
}

.room {
  position: relative;
  margin: 36px 90px 72px;
}

.room > svg {
  position: absolute;
  width: 100%;
  height: 100%;
  overflow: visible;
}

.faint {
  opacity: 0.15;
}

.node {
  position: absolute;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 1px;
  width: max-content;
  max-width: 142px;
  color: inherit;
  text-decoration: none;
  translate: -50% -18px;

  b {
    max-width: 100%;
    padding: 0 4px;
    border-radius: 4px;
    background: var(--surface);
    font-weight: 600;
  }

  .badge {
    padding-block: 0;
  }
}

a.node:hover b {
  text-decoration: underline;
}

.node.center b {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
