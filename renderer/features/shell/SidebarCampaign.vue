<script setup lang="ts">
import { ChevronsUpDown } from '@lucide/vue'
import { watchEffect } from 'vue'
import { MENU, type MenuAction } from '@shared/ipc/menu'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import { isOffered, perform } from './actions'

const ACTIONS: MenuAction[] = [
  'campaigns',
  'newCampaign',
  'importFiles',
  'exportCampaign',
  'restore',
  'print',
  'publish',
  'help',
]

const campaign = useCampaign()
watchEffect(() => (document.title = `${campaign.state.campaign.name} – Crewbook`))

function showMenu(event: Event): Promise<void> {
  const entries = ACTIONS.filter(isOffered).map((action) => ({
    label: MENU[action].label,
    run: () => perform(action),
  }))
  return openMenu(event, entries)
}
</script>

<template>
  <button type="button" class="campaign" aria-haspopup="menu" @click="showMenu">
    <span class="name grow truncate">{{ campaign.state.campaign.name }}</span>
    <ChevronsUpDown class="muted" />
  </button>
</template>

<style scoped>
.campaign {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 4px 10px;
  border-radius: var(--radius);
  text-align: left;

  &:hover {
    background: var(--hover);
  }
}

.name {
  font: 600 1.1rem/1.35 var(--font-display);
}

@media (width < 1100px) {
  .campaign {
    gap: 0;
    padding-right: 4px;
  }

  .name {
    font-size: 1rem;
  }
}
</style>
