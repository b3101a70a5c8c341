<script setup lang="ts" generic="Item extends Mark">
import { computed, shallowReactive } from 'vue'
import { bundled } from '@shared/time/days'
import type { Mark } from '@shared/time/due'
import { DUE_LABELS, type DueKind } from '@shared/time/kinds'
import { DUE_ART } from './dueArt'

/** What one day holds. With `open`, each title is a button. */
const { marks } = defineProps<{ marks: readonly Item[]; open?: (mark: Item) => unknown }>()

const unfolded = shallowReactive(new Set<DueKind>())
const rows = computed(() =>
  bundled(marks).flatMap(({ kind, title, marks }): { kind: DueKind; title: string; mark?: Item }[] =>
    marks.length === 1 || unfolded.has(kind)
      ? marks.map((mark) => ({ kind, title: mark.title, mark }))
      : [{ kind, title }],
  ),
)
</script>

<template>
  <ul class="plain stack tight">
    <li v-for="({ kind, title, mark }, at) in rows" :key="at">
      <span :class="['icon', DUE_ART[kind].tone]" role="img" :aria-label="DUE_LABELS[kind]">
        <component :is="DUE_ART[kind].icon" />
      </span>
      <p>
        <button v-if="!mark" type="button" @click="unfolded.add(kind)">
          {{ title }} <span class="small accent">Show</span>
        </button>
        <button v-else-if="open" type="button" @click="open(mark)">{{ title }}</button>
        <span v-else>{{ title }}</span>
        <span v-if="mark?.detail" class="detail small muted">{{ mark.detail }}</span>
        <slot v-if="mark" :mark />
      </p>
    </li>
  </ul>
</template>

<style scoped>
li {
  display: flex;
  align-items: start;
  gap: 8px;
}

.icon {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: var(--radius);
  background: var(--tone-soft, var(--hover));
}

p {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 8px;
  min-width: 0;
  min-height: 24px;
}

button {
  min-height: 24px;
  text-align: left;

  &:hover {
    text-decoration: underline;
  }
}

.detail {
  white-space: pre-wrap;
}
</style>
