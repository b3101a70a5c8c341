<script setup lang="ts" generic="Item extends { key: string; side: Side; hasTurn: boolean }">
import { computed } from 'vue'
import { type Side, SIDES } from '@shared/core/sides'
import SideBadge from '@renderer/ui/SideBadge.vue'

const { items } = defineProps<{ items: readonly Item[] }>()
const sides = computed(() => SIDES.filter((side) => items.some((item) => item.side === side)))
</script>

<template>
  <div class="columns" style="--min: 20rem">
    <div v-for="side in sides" :key="side" :class="['stack side', `side-${side}`]">
      <p><SideBadge :side /></p>
      <div class="columns" style="--min: 21rem">
        <article
          v-for="item in items.filter((each) => each.side === side)"
          :key="item.key"
          :class="['card stack', { turn: item.hasTurn }]"
        >
          <slot :item />
        </article>
      </div>
    </div>
  </div>
</template>

<style scoped>
.side {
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
