<script setup lang="ts">
// All that the players are shown. It has its props and nothing else: no storage, stores or commands.
import { computed, provide, useTemplateRef, watch } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import { monthIn } from '@shared/players/reading'
import { LINK, type Link } from './links'
import { PAGES } from './pages'

const {
  state,
  address,
  base = '',
} = defineProps<{
  state: PlayerState
  /** What follows `#` and `base`, such as "/crews/the-magpies". */
  address: string
  base?: string
}>()

const link: Link = (page, key) => `#${base}/${page}${key ? `/${encodeURIComponent(key)}` : ''}`
provide(LINK, link)

const offered = computed(() => PAGES.filter((page) => page.has(state)))
const page = computed(
  () => offered.value.find(({ path }) => path === address.split('/')[1]) ?? offered.value[0],
)
// Unlike decodeURIComponent, this does not throw on a mistyped address.
const chosen = computed(() => new URLSearchParams(`key=${address.split('/')[2] ?? ''}`).get('key') ?? '')

const main = useTemplateRef<HTMLElement>('main')
watch([page, chosen], () => main.value?.scrollTo(0, 0), { flush: 'post' })
</script>

<template>
  <div class="player">
    <header class="always-dark">
      <div class="campaign">
        <p class="name truncate">{{ state.campaign.name }}</p>
        <p class="small muted">
          {{ monthIn(state, state.campaign.month) }} · Session {{ state.campaign.session }}
        </p>
      </div>
      <nav aria-label="Pages">
        <a
          v-for="each in offered"
          :key="each.path"
          :href="link(each.path)"
          :aria-current="each === page ? 'page' : undefined"
        >
          <component :is="each.icon" />{{ each.label }}
        </a>
      </nav>
      <div class="host"><slot /></div>
    </header>
    <main ref="main" tabindex="0">
      <div class="page stack"><component :is="page?.view" :key="chosen" :state :chosen /></div>
    </main>
  </div>
</template>

<style scoped>
.player {
  --gap: 14px;
  position: fixed;
  inset: 0;
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  background: var(--page);
}

header {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 6px 20px;
  padding: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: #101927;
  color: var(--text);
}

.campaign {
  flex: 1 1 8rem;
  min-width: 0;
}

.name {
  font: 600 1.2rem/1.25 var(--font-display);
}

nav {
  display: flex;
  gap: 2px;
}

nav a {
  display: flex;
  align-items: center;
  gap: 7px;
  padding: 8px 12px;
  border-radius: var(--radius);
  color: var(--text);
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

main {
  position: relative;
  overflow: auto;
}

.page {
  max-width: 92rem;
  margin: auto;
  padding: 18px 20px 32px;
}

@media (width < 1100px) {
  header,
  .page {
    padding-inline: 12px;
  }

  nav {
    flex: 1 1 100%;
    order: 1;
    overflow: auto;
  }

  nav a {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 6px 3px;
    font-size: var(--small);
  }
}

/* A television is read from across the room. */
@media (width >= 1700px) {
  .player {
    zoom: 1.45;
  }
}

@media (width >= 3000px) {
  .player {
    zoom: 2.8;
  }
}
</style>
