<script setup lang="ts">
import { DropdownMenuContent, DropdownMenuItem, DropdownMenuRoot } from 'reka-ui'
import { useClose } from './dialogClose'
import type { MenuEntry } from './overlays'

defineProps<{ anchor: HTMLElement; entries: MenuEntry[] }>()
const close = useClose<MenuEntry>()
</script>

<template>
  <section aria-label="Menu">
    <DropdownMenuRoot open :modal="false" @update:open="close()">
      <DropdownMenuContent
        class="popover menu"
        :reference="anchor"
        :aria-label="anchor.ariaLabel ?? anchor.innerText"
        :aria-labelledby="undefined"
        align="end"
        :side-offset="4"
        :collision-padding="8"
        loop
        @close-auto-focus.prevent
      >
        <DropdownMenuItem
          v-for="entry in entries"
          :key="entry.label"
          :class="['menu-item', { bad: entry.danger }]"
          :disabled="Boolean(entry.why)"
          :data-tip="entry.why || undefined"
          @select="close(entry)"
        >
          <component :is="entry.icon" v-if="entry.icon" />
          <span class="truncate">{{ entry.label }}</span>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuRoot>
  </section>
</template>

<style>
.menu {
  min-width: 11rem;
  max-width: 24rem;
  max-height: var(--reka-dropdown-menu-content-available-height);
  overflow: auto;
  outline: 0;
}

.menu-item {
  display: flex;
  align-items: center;
  gap: 8px;
  height: var(--control);
  padding: 0 10px;
  border-radius: 4px;
  outline: 0;
  cursor: pointer;

  &[data-highlighted] {
    background: var(--hover);
  }

  &[data-disabled] {
    opacity: 0.5;
    cursor: not-allowed;
  }
}
</style>
