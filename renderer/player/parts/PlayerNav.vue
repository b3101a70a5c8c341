<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { usePageContext } from '../context'
import { useLink } from '../links'
import type { PlayerPage } from '../pages'

const { current } = defineProps<{ pages: PlayerPage[]; current?: PlayerPage }>()
const link = useLink()
const context = usePageContext()

const withNews = computed(() => {
  const { entries = {}, lines = [] } = context.news() ?? {}
  const paths = Object.keys(entries).map((address) => address.split('/')[0])
  return new Set(lines.length > 0 ? [...paths, 'journal'] : paths)
})

// On a phone the pages run off the side.
const nav = useTemplateRef<HTMLElement>('nav')
watch(
  () => current,
  () => nav.value?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'center' }),
  { flush: 'post' },
)
</script>

<template>
  <nav ref="nav" aria-label="Pages">
    <a
      v-for="page in pages"
      :key="page.path"
      :href="link(page.path)"
      :aria-current="page === current ? 'page' : undefined"
    >
      <component :is="page.icon" />{{ page.label }}
      <span v-if="withNews.has(page.path)" class="dot" role="img" aria-label="has news" />
    </a>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex: 1 1 100%;
  gap: 2px;
  order: 1;
  overflow: auto;
}

a {
  position: relative;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  align-items: center;
  gap: 2px;
  padding: 7px 9px;
  border-radius: var(--radius);
  color: var(--text);
  font-size: var(--small);
  text-decoration: none;

  &:hover {
    background: var(--hover);
  }

  &[aria-current] {
    background: var(--accent-soft);
    color: var(--accent);
    font-weight: 600;
  }
}

.dot {
  position: absolute;
  top: 5px;
  right: 10px;
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: var(--warn);
}

@container player (width >= 860px) {
  nav {
    flex: 1 0 auto;
    flex-direction: column;
    order: 0;
  }

  a {
    flex: none;
    flex-direction: row;
    gap: 10px;
    padding: 6px 12px;
    font-size: 1rem;
  }

  .dot {
    top: calc(50% - 4px);
  }
}
</style>
