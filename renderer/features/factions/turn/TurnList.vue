<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { matcher } from '@shared/core/text/format'
import { inOrder } from '@shared/goals/goals'
import type { Goal } from '@shared/goals/schema'
import { useCampaign } from '@renderer/stores/campaign'
import UiSearch from '@renderer/ui/UiSearch.vue'
import { useVisibleRows } from '@renderer/ui/visibleRows'
import { goalKey } from '../goals/goalKey'
import TurnRow from './TurnRow.vue'

const HEIGHT = 86

const { goals } = defineProps<{ goals: readonly Goal[] }>()
const campaign = useCampaign()
const query = shallowRef('')
const sorted = computed(() => inOrder(goals))
const rows = computed(() => {
  const matches = matcher(query.value)
  return query.value ? sorted.value.filter((goal) => matches(goalKey(goal, campaign.words))) : sorted.value
})
const { drawn } = useVisibleRows(useTemplateRef<HTMLElement>('scroller'), () => rows.value, HEIGHT)
</script>

<template>
  <section class="card stack tight" aria-labelledby="faction-turn">
    <h2 id="faction-turn">Faction turn</h2>
    <p class="small muted">It happens as you close the month. Type over any dice or result.</p>
    <UiSearch v-if="goals.length > 8" v-model="query" label="Find a goal" />
    <div ref="scroller" class="scroller">
      <ul class="plain" :style="{ height: `${rows.length * HEIGHT}px` }">
        <TurnRow
          v-for="{ item, top } in drawn"
          :key="item.id"
          :goal="item"
          :style="{ top: `${top}px`, height: `${HEIGHT}px` }"
        />
      </ul>
    </div>
  </section>
</template>

<style scoped>
section {
  min-height: 0;
}

.scroller {
  min-height: 0;
  margin: 0 -14px;
  padding: 0 14px;
  overflow-y: auto;
}

ul {
  position: relative;
  margin: 0;

  > * {
    position: absolute;
    width: 100%;
  }
}
</style>
