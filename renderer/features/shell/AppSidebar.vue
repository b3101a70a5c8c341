<script setup lang="ts">
import {
  BookOpen,
  Briefcase,
  CalendarCheck,
  Coins,
  Gauge,
  Handshake,
  IdCard,
  Rocket,
  Settings,
  Swords,
  Users,
} from '@lucide/vue'
import type { Component } from 'vue'
import { useRoute } from 'vue-router'
import { type Screen, SCREENS } from '@shared/ipc/menu'
import SidebarCampaign from './SidebarCampaign.vue'
import SidebarCrews from './SidebarCrews.vue'

const ICONS: Record<Screen, Component> = {
  Overview: Gauge,
  Crews: Users,
  Reputation: Handshake,
  Licenses: IdCard,
  Ledger: Coins,
  Upkeep: CalendarCheck,
  Jobs: Briefcase,
  Encounter: Swords,
  Ships: Rocket,
  Journal: BookOpen,
  Settings,
}

defineEmits<{ skip: [] }>()
const route = useRoute()
</script>

<template>
  <aside class="sidebar always-dark" aria-label="Campaign">
    <button type="button" class="skip" @click="$emit('skip')">Skip to the screen</button>
    <SidebarCampaign />
    <nav aria-label="Screens">
      <a
        v-for="screen in SCREENS"
        :key="screen"
        class="side-link"
        :href="`#/${screen.toLowerCase()}`"
        :aria-current="route.name === screen ? 'page' : undefined"
      >
        <component :is="ICONS[screen]" />{{ screen }}
      </a>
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
  gap: 6px;
  padding: 8px 8px 0;
  overflow: auto;
  border-right: 1px solid var(--line);
  background: #101927;
  color: var(--text);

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

  svg {
    color: var(--muted);
  }

  &:hover {
    background: var(--hover);
  }

  &[aria-current] {
    background: var(--accent-soft);
    font-weight: 600;

    svg {
      color: var(--accent);
    }
  }
}
</style>
