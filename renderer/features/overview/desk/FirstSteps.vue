<script setup lang="ts">
import { Briefcase, Flag, NotebookPen, Plus, Swords, Users } from '@lucide/vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiEmpty from '@renderer/ui/UiEmpty.vue'

defineEmits<{ crew: [] }>()

const LATER = [
  { icon: Briefcase, to: 'jobs', title: 'Offer a job', text: 'Settling it posts pay, XP and reputation.' },
  { icon: Swords, to: 'encounter', title: 'Run a fight', text: 'Thugs, guards and pirates stand ready.' },
  { icon: Flag, to: 'factions', title: 'Add a faction', text: 'It remembers what each crew has done.' },
  { icon: NotebookPen, to: 'notes', title: 'Write your notes', text: 'Or bring in a folder of them.' },
]

const importCrew = async (): Promise<unknown> =>
  (await import('@renderer/features/import/public/openImport')).chooseFiles()
</script>

<template>
  <UiEmpty
    :icon="Users"
    title="Begin with the players’ crew"
    text="Name it and list its members, or import their character sheets. This page then keeps the party at hand, with whatever needs you before the next game."
  >
    <UiButton kind="primary" :icon="Plus" @click="$emit('crew')">New crew</UiButton>
    <UiButton @click="importCrew">Import</UiButton>
  </UiEmpty>
  <h2>When you want more</h2>
  <div class="columns">
    <a v-for="{ icon, to, title, text } in LATER" :key="to" class="card stack tight" :href="`#/${to}`">
      <span class="icon-plate accent"><component :is="icon" /></span>
      <b>{{ title }}</b>
      <span class="muted">{{ text }}</span>
    </a>
  </div>
</template>

<style scoped>
.columns {
  --min: 11rem;

  align-items: stretch;
}

a {
  color: inherit;
  text-decoration: none;

  &:hover {
    border-color: var(--accent);
  }
}
</style>
