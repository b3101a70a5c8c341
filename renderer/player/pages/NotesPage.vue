<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import { usePageContext } from '../context'
import { useLink } from '../links'
import NewMark from '../parts/NewMark.vue'
import SharedText from '../parts/SharedText.vue'

const { state, chosen } = defineProps<{ state: PlayerState; chosen: string }>()
const link = useLink()
const context = usePageContext()

const page = computed(() => state.pages.find(({ key }) => key === chosen) ?? state.pages[0])
</script>

<template>
  <div v-if="page" class="notes">
    <nav class="way card stack tight" aria-label="Shared pages">
      <a
        v-for="{ key, name } in state.pages"
        :key
        class="truncate"
        :href="link('notes', key)"
        :aria-current="key === page.key ? 'page' : undefined"
        ><NewMark :mark="context.markOf(key)" /> {{ name }}</a
      >
    </nav>
    <article class="card stack">
      <h1>{{ page.name }}</h1>
      <SharedText :page />
    </article>
  </div>
</template>

<style scoped>
.notes {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: var(--gap);
}

nav {
  flex: 1 1 13rem;
  max-height: 75cqh;
  padding: 8px;
  overflow-y: auto;
}

nav a {
  flex: none;
  padding: 5px 10px;
  border-radius: var(--radius);
  color: inherit;
  text-decoration: none;

  &[aria-current] {
    background: var(--accent-soft);
    font-weight: 600;
  }
}

article {
  flex: 99 1 26rem;
  padding: 20px 24px;
  font-size: 1.1rem;
  line-height: 1.6;

  > * {
    width: 100%;
    max-width: 52rem;
    margin-inline: auto;
  }
}

/* On a phone the list stands above the page, and must leave room for it. */
@container player (width < 640px) {
  nav {
    max-height: 8.5rem;
  }

  article {
    padding: 16px;
  }
}
</style>
