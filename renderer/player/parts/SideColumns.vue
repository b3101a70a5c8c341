<script setup lang="ts" generic="Item extends { key: string; side: Side; hasTurn: boolean }">
import { computed } from 'vue'
import { type Side, SIDES } from '@shared/core/sides'
import SideBadge from '@renderer/ui/SideBadge.vue'

const { items } = defineProps<{ items: readonly Item[] }>()
const sides = computed(() =>
  SIDES.map((side) => ({ side, own: items.filter((item) => item.side === side) })).filter(
    ({ own }) => own.length > 0,
  ),
)
</script>

<template>
  <div class="sides">
    <div
      v-for="{ side, own } in sides"
      :key="side"
      :style="{ '--lanes': Math.ceil(own.length / 2) }"
      :class="['stack side', `side-${side}`]"
    >
      <p><SideBadge :side /></p>
      <div class="columns" style="--min: 20rem">
        <article v-for="item in own" :key="item.key" :class="['card stack', { turn: item.hasTurn }]">
          <slot :item />
        </article>
      </div>
    </div>
  </div>
</template>

<style scoped>
.sides {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap) 22px;
}

.side {
  flex: var(--lanes) 1 0;
  min-width: min(20rem, 100%);
  --gap: 8px;
}

article {
  border-left: 5px solid var(--side);
  font-size: 1.1rem;
}

.turn {
  border-color: var(--side);
  background: var(--side-soft);
  box-shadow: 0 0 0 1px var(--side);
}
</style>
