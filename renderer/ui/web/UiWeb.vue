<script setup lang="ts">
// Needs no store, so the players' screens can use it.
import { computed, shallowRef } from 'vue'
import type { Tie } from '@shared/standing/reputation'
import { groupBy, maxBy } from '@shared/core/lists'
import { around } from './layout'
import type { WebNode } from './node'
import WebPicture from './WebPicture.vue'

/** More than this cannot be read at once. */
const MOST = 16

const { nodes, ties } = defineProps<{
  nodes: readonly WebNode[]
  ties: readonly Tie[]
  /** The crews whose standing can be shown. */
  crews: readonly { key: string; name: string }[]
}>()
const crewKey = defineModel<string>('crew', { required: true })
const picked = shallowRef<string | null>(null)
const showsAll = shallowRef(false)

const isLarge = computed(() => nodes.length > MOST)
const center = computed({
  get() {
    if (!isLarge.value) return undefined
    const counts = groupBy(
      ties.flatMap(({ from, to }) => [from, to]),
      (key) => key,
    )
    return maxBy(nodes, ({ key }) => (key === picked.value ? Infinity : (counts.get(key)?.length ?? 0)))?.key
  },
  set: (key) => (picked.value = key ?? null),
})

const shown = computed(() => {
  if (!center.value || showsAll.value) return { nodes, ties }
  const near = around(center.value, ties, MOST)
  return {
    nodes: nodes.filter(({ key }) => near.has(key)),
    ties: ties.filter(({ from, to }) => near.has(from) && near.has(to)),
  }
})
</script>

<template>
  <div class="row choices">
    <label v-if="crews.length > 0" class="row nowrap">
      <span class="muted">Standing of</span>
      <select v-model="crewKey" class="control">
        <option v-for="{ key, name } in crews" :key :value="key">{{ name }}</option>
      </select>
    </label>
    <template v-if="isLarge">
      <label class="row nowrap">
        <span class="muted">Around</span>
        <select v-model="center" class="control">
          <option v-for="{ key, name } in nodes" :key :value="key">{{ name }}</option>
        </select>
      </label>
      <label class="row nowrap"
        ><input v-model="showsAll" type="checkbox" />Show all {{ nodes.length }}</label
      >
    </template>
    <p class="row nowrap push small muted">
      <svg aria-hidden="true"><line class="tie-ally" x1="3" y1="5" x2="33" y2="5" /></svg>Allies
      <svg aria-hidden="true"><line class="tie-rival" x1="3" y1="5" x2="33" y2="5" /></svg>Rivals
    </p>
  </div>
  <WebPicture v-slot="{ node }" v-bind="shown" :center><slot :node /></WebPicture>
</template>

<style>
.tie-ally {
  stroke: var(--good);
  stroke-width: 3.5;
}

.tie-rival {
  stroke: var(--bad);
  stroke-width: 2;
  stroke-dasharray: 6 5;
}
</style>

<style scoped>
.choices {
  column-gap: 16px;
}

select {
  width: 12rem;
}

svg {
  width: 36px;
  height: 10px;
}
</style>
