<script setup lang="ts">
import { AtSign, Bold, EyeOff, Heading2, Image, Italic, List, ListChecks, Table } from '@lucide/vue'
import type { Component } from 'vue'
import { host } from '@renderer/host'
import UiButton from '@renderer/ui/UiButton.vue'
import type { Editor, Format } from './editor/editor'

const { open } = defineProps<{ open: () => Promise<Editor | undefined> }>()

const TOOLS: [Format, string, Component][] = [
  ['heading', 'Heading', Heading2],
  ['bold', 'Bold', Bold],
  ['italic', 'Italic', Italic],
  ['list', 'List', List],
  ['task', 'Task', ListChecks],
  ['table', 'Table', Table],
  ['link', 'Link to a page or record', AtSign],
  ['secret', 'Secret passage', EyeOff],
]

const format = async (name: Format): Promise<void> => (await open())?.format(name)

async function addPicture(): Promise<void> {
  const picked = await host.openFiles('picture')
  const files = picked.map(({ name, bytes }) => new File([bytes as Uint8Array<ArrayBuffer>], name))
  await (await open())?.addPictures(files)
}
</script>

<template>
  <!-- The cursor stays in the text, and no button waits for it to be saved, or the next key would come first. -->
  <div class="row tight tools" role="group" aria-label="Formatting" @mousedown.prevent>
    <UiButton
      v-for="[name, label, icon] in TOOLS"
      :key="name"
      kind="quiet"
      :icon
      :label
      discards
      @click="format(name)"
    />
    <UiButton kind="quiet" :icon="Image" label="Add a picture" @click="addPicture" />
  </div>
</template>

<style scoped>
.tools {
  position: sticky;
  top: -14px;
  z-index: 1;
  padding-block: 3px;
  border-block: 1px solid var(--line);
  background: var(--surface);
}
</style>
