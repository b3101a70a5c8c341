<script setup lang="ts">
import { ChevronDown, Monitor, MonitorOff, MonitorPlay } from '@lucide/vue'
import { nextTick, useTemplateRef, watch } from 'vue'
import { BLANK_KEY } from '@shared/ipc/players'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { status } from '../status'
import { blankPlayerWindow, openPlayerWindow } from './presenting'

const opener = useTemplateRef<InstanceType<typeof UiButton>>('opener')
const menu = useTemplateRef<HTMLElement>('menu')
const control = (): HTMLElement | undefined => menu.value ?? opener.value?.$el

// One button takes the other's place, and its focus.
watch(
  () => status.isOpen,
  () => document.activeElement === control() && nextTick(() => control()?.focus()),
)

async function showMenu({ currentTarget }: Event): Promise<void> {
  const entries = await (await import('../windowMenu')).windowMenu()
  await openMenu({ currentTarget } as Event, entries)
}
</script>

<template>
  <UiButton
    v-if="!status.isOpen"
    ref="opener"
    kind="quiet"
    :icon="Monitor"
    label="Open player window"
    @click="openPlayerWindow"
  />
  <div v-else :class="['window row nowrap tight', status.isBlank ? 'warn' : 'accent']">
    <button ref="menu" type="button" class="row nowrap tight" aria-haspopup="menu" @click="showMenu">
      <MonitorPlay />
      <span class="sr-only">Player window:</span>
      <b class="truncate">{{ status.isBlank ? 'Blank' : status.label || 'Loading…' }}</b>
      <ChevronDown />
    </button>
    <UiButton
      kind="quiet"
      :icon="MonitorOff"
      :label="`Blank the player window (${BLANK_KEY})`"
      :aria-pressed="status.isBlank"
      @click="blankPlayerWindow"
    />
  </div>
</template>

<style scoped>
.window {
  min-width: 5.5rem;
  max-width: 17rem;
  padding-left: 9px;
  border-radius: var(--radius);
  background: var(--tone-soft);

  > .row {
    height: var(--control);
  }
}
</style>
