<script setup lang="ts">
import type { Component } from 'vue'
import { useRoute } from 'vue-router'
import { SCREEN_GROUPS } from '@shared/ipc/menu'
import { VIEWS } from '@renderer/screens'
import SidebarCampaign from './SidebarCampaign.vue'
import SidebarCrews from './SidebarCrews.vue'

/** What features show under the date, such as a running fight. */
const EXTRAS = import.meta.glob<Component>('../*/public/Sidebar*.vue', { eager: true, import: 'default' })

defineEmits<{ skip: [] }>()
const route = useRoute()
</script>

<template>
  <aside class="sidebar always-dark" aria-label="Campaign">
    <button type="button" class="skip" @click="$emit('skip')">Skip to the screen</button>
    <SidebarCampaign />
    <component :is="extra" v-for="(extra, path) in EXTRAS" :key="path" />
    <nav class="screens" aria-label="Screens">
      <div
        v-for="{ title, screens } in SCREEN_GROUPS"
        :key="screens[0]"
        role="group"
        :aria-label="title || undefined"
      >
        <p v-if="title" class="eyebrow" aria-hidden="true">{{ title }}</p>
        <a
          v-for="screen in screens"
          :key="screen"
          class="side-link"
          :href="`#/${screen.toLowerCase()}`"
          :aria-current="route.name === screen ? 'page' : undefined"
        >
          <component :is="VIEWS[screen].icon" />{{ screen }}
        </a>
      </div>
    </nav>
    <SidebarCrews />
  </aside>
</template>

<style>
.sidebar {
  position: relative;
  isolation: isolate;
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 4px 8px 0;
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--hull);
  color: var(--text);

  /* Sixteen screens and the party fit a window that is 720 pixels tall. */
  .screens .side-link {
    height: clamp(24px, 5vh - 12px, 29px);
  }

  .screens > :last-child {
    margin-top: 6px;
  }

  .screens .eyebrow {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 5px 10px 1px;

    &::after {
      content: '';
      flex: 1;
      border-top: 1px solid var(--line);
    }
  }

  .skip:not(:focus) {
    position: absolute;
    opacity: 0;
    pointer-events: none;
  }
}

.side-link {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 29px;
  padding: 0 10px;
  border-radius: var(--radius);
  color: var(--text);
  text-decoration: none;

  > svg {
    color: var(--muted);
  }

  &:hover {
    background: var(--hover);
  }

  &[aria-current] {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
    font-weight: 600;

    > svg {
      color: var(--accent);
    }
  }
}
</style>
