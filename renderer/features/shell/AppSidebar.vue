<script setup lang="ts">
import {
  BookOpen,
  Briefcase,
  CalendarCheck,
  ChevronsUpDown,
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
import { MENU, type MenuAction, type Screen, SCREENS } from '@shared/menu'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import { isOffered, perform } from './actions'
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
const CAMPAIGN_MENU: MenuAction[] = [
  'campaigns',
  'newCampaign',
  'importFiles',
  'exportCampaign',
  'restore',
  'print',
  'help',
]

defineEmits<{ skip: [] }>()
const campaign = useCampaign()
const route = useRoute()

function showMenu(event: Event): void {
  const entries = CAMPAIGN_MENU.filter(isOffered).map((action) => ({
    label: MENU[action].label,
    run: () => perform(action),
  }))
  void openMenu(event, entries)
}
</script>

<template>
  <aside class="sidebar always-dark" aria-label="Campaign">
    <button type="button" class="skip" @click="$emit('skip')">Skip to the screen</button>
    <button type="button" class="campaign" aria-haspopup="menu" @click="showMenu">
      <span class="grow">
        <span class="name truncate">{{ campaign.state.campaign.name }}</span>
        <span class="small muted truncate">
          {{ campaign.words.month(campaign.state.campaign.month) }} · session
          {{ campaign.state.campaign.session }}
        </span>
      </span>
      <ChevronsUpDown class="muted" />
    </button>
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

  .campaign {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: 6px 10px;
    border-radius: var(--radius);
    text-align: left;

    .truncate {
      display: block;
    }
  }

  .name {
    font: 600 1.1rem/1.35 var(--font-display);
  }

  .campaign:hover {
    background: var(--hover);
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
