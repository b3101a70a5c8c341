<script setup lang="ts">
// All that the players are shown. It has its props and nothing else: no storage, stores or commands.
import { computed, inject, provide, useTemplateRef, watch } from 'vue'
import type { PlayerState } from '@shared/players/listing'
import type { News } from '@shared/players/news'
import { todayIn } from '@shared/players/reading'
import { OPEN_WEB_LINK, openInNewTab } from '@renderer/ui/markdown/webLinks'
import { PAGE_CONTEXT } from './context'
import { LINK, type Link } from './links'
import { PAGES } from './pages'
import PlayerNav from './parts/PlayerNav.vue'

const {
  state,
  address,
  base = '',
  news = null,
  presented = false,
} = defineProps<{
  state: PlayerState
  /** What follows `#` and `base`, such as "/crews/the-magpies". */
  address: string
  base?: string
  news?: News | null
  /** The GM chooses the page, so there is no way to go to another. */
  presented?: boolean
  /** Inside another page, which has its own landmarks. */
  embedded?: boolean
}>()

const link: Link = (page, key) => `#${base}/${page}${key ? `/${encodeURIComponent(key)}` : ''}`
provide(LINK, link)

const offered = computed(() => PAGES.filter((page) => page.has(state)))
const page = computed(
  () => offered.value.find(({ path }) => path === address.split('/')[1]) ?? offered.value[0],
)
// Unlike decodeURIComponent, this does not throw on a mistyped address.
const chosen = computed(() => new URLSearchParams(`key=${address.split('/')[2] ?? ''}`).get('key') ?? '')
const newLines = computed(() => new Set(news?.lines.map((index) => state.journal[index])))

provide(PAGE_CONTEXT, {
  chosen: () => chosen.value,
  news: () => news,
  markOf: (key) => news?.entries[`${page.value?.path}/${key}`],
  isNew: (line) => newLines.value.has(line),
  openWebLink: presented ? undefined : inject(OPEN_WEB_LINK, openInNewTab),
})

const main = useTemplateRef<HTMLElement>('main')
watch([page, chosen], () => main.value?.scrollTo(0, 0), { flush: 'post' })
</script>

<template>
  <div :class="['player', { presented, embedded }]">
    <div class="frame">
      <component :is="embedded ? 'div' : 'header'" class="rail always-dark">
        <div class="campaign">
          <p class="name">{{ state.campaign.name }}</p>
          <p class="small muted">{{ todayIn(state) }} · Session {{ state.campaign.session }}</p>
        </div>
        <PlayerNav v-if="!presented" :pages="offered" :current="page" />
        <div v-if="$slots.default" class="host"><slot /></div>
      </component>
      <component :is="embedded ? 'div' : 'main'" ref="main" class="scroller" tabindex="0">
        <div class="page stack"><component :is="page?.view" :key="chosen" :state :chosen /></div>
      </component>
    </div>
  </div>
</template>

<style scoped>
.player {
  --gap: 14px;
  position: fixed;
  inset: 0;
  container: player / size;
  background: var(--page);
}

.frame {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.rail {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
  padding: 8px 12px 4px;
  background: linear-gradient(165deg, #15283d, #0e1623 70%);
  box-shadow: 0 0 0 1px var(--line);
  color: var(--text);
}

.campaign {
  flex: 1 1 8rem;
  min-width: 0;
}

.name {
  font: 600 1.2rem/1.25 var(--font-display);
}

.scroller {
  position: relative;
  overflow: auto;
}

.page {
  max-width: 84rem;
  margin: auto;
  padding: 16px 12px 32px;
}

@container player (width >= 860px) {
  .player:not(.presented) .frame {
    grid-template: minmax(0, 1fr) / 14rem minmax(0, 1fr);

    .rail {
      flex-flow: column;
      align-items: stretch;
      gap: 14px;
      padding: 18px 10px 12px;
      overflow: auto;
    }

    .campaign {
      flex: none;
      padding: 0 12px;
    }
  }

  .page {
    padding: 22px 26px 32px;
  }
}

.presented {
  .frame {
    grid-template-rows: minmax(0, 1fr) auto;
  }

  .rail {
    order: 1;
    padding: 5px 22px;
  }

  .campaign {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 16px;
  }

  .name {
    font-size: 1rem;
  }

  .page {
    max-width: none;
    min-height: 100%;
    padding: 16px 22px;
  }

  /* A page marks what only leads elsewhere. */
  & :deep(.way) {
    display: none;
  }

  & :deep(a) {
    text-decoration: none;
    cursor: default;
  }
}

/* A television is read from across the room. The player window sizes itself. */
@media (width >= 1700px) {
  .player:not(.presented, .embedded) {
    zoom: 1.45;
  }
}

@media (width >= 3000px) {
  .player:not(.presented, .embedded) {
    zoom: 2.8;
  }
}

/* On paper a page runs on, where on a screen it scrolls. */
@media print {
  .player {
    position: static;
    container-type: inline-size;
  }

  .frame {
    display: block !important;
  }

  .rail,
  :deep(.way) {
    display: none;
  }

  .scroller {
    overflow: visible;
  }
}
</style>
