<script setup lang="ts" generic="Item extends { key: string }">
import { computed, shallowRef } from 'vue'
import { usePageContext } from '../context'
import NewMark from './NewMark.vue'

const { items } = defineProps<{ items: readonly Item[] }>()
const context = usePageContext()
const BATCH = 24
const shown = shallowRef(BATCH)

/** An address that names one of them shows that one alone. */
const alone = computed(() => items.find(({ key }) => key === context.chosen()))
</script>

<template>
  <article v-if="alone" class="card stack alone"><slot :item="alone" /></article>
  <template v-else>
    <div class="cards">
      <article v-for="item in items.slice(0, shown)" :key="item.key" class="card stack">
        <NewMark class="mark" :mark="context.markOf(item.key)" />
        <slot :item />
      </article>
    </div>
    <button v-if="items.length > shown" type="button" class="card accent" @click="shown += BATCH * 4">
      Show more
    </button>
  </template>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
  gap: var(--gap);
}

article {
  position: relative;
}

.mark {
  position: absolute;
  top: -9px;
  right: 12px;
}

@container player (width >= 700px) {
  .alone {
    align-self: center;
    width: 100%;
    max-width: 36rem;
    padding: 20px 24px;
    zoom: 1.4;
  }
}
</style>
