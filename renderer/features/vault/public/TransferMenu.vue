<script setup lang="ts">
import { ArrowDownUp, FileArchive, FolderInput, FolderOutput } from '@lucide/vue'
import { chooseFiles } from '@renderer/features/import/public/openImport'
import { openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { chooseFolder, exportNotes } from './transfer'

const showMenu = (event: Event): Promise<void> =>
  openMenu(event, [
    { label: 'Import a folder, such as an Obsidian vault…', icon: FolderInput, run: chooseFolder },
    { label: 'Import a zip or Markdown files…', icon: FileArchive, run: chooseFiles },
    { label: 'Export notes and records…', icon: FolderOutput, run: exportNotes },
  ])
</script>

<template>
  <UiButton :icon="ArrowDownUp" aria-haspopup="menu" @click="showMenu">Import / export</UiButton>
</template>
