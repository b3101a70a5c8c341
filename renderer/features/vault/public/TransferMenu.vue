<script setup lang="ts">
import { ArrowDownUp, FileArchive, FolderInput, FolderOutput } from '@lucide/vue'
import { chooseFiles } from '@renderer/features/import/public/openImport'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'

const transfer = (): Promise<typeof import('./transfer')> => import('./transfer')

const showMenu = (event: Event): Promise<void> =>
  openMenu(event, [
    {
      label: 'Import a folder, such as an Obsidian vault…',
      icon: FolderInput,
      run: async () => (await transfer()).chooseFolder(),
    },
    { label: 'Import a zip or Markdown files…', icon: FileArchive, run: chooseFiles },
    {
      label: 'Export notes and records…',
      icon: FolderOutput,
      run: async () => (await transfer()).exportNotes(),
    },
  ])
</script>

<template>
  <UiButton :icon="ArrowDownUp" aria-haspopup="menu" @click="showMenu">Import / export</UiButton>
</template>
