<script setup lang="ts">
import type { EmblemCollection } from '@shared/pictures/commands/emblems'
import type { HasEmblem } from '@shared/pictures/emblems'
import { openDialog } from '@renderer/ui/overlays'
import EmblemDialog from '../EmblemDialog.vue'
import { RecordEmblem } from './emblems'

const { size = 44 } = defineProps<{ collection: EmblemCollection; record: HasEmblem; size?: number }>()
</script>

<template>
  <button
    type="button"
    aria-label="Change the emblem"
    data-tip="Change the emblem"
    @click="openDialog(EmblemDialog, { collection, id: record.id })"
  >
    <RecordEmblem :record :size />
  </button>
</template>

<style scoped>
button {
  display: flex;
  flex: none;
  border-radius: 24%;
  outline-offset: 2px;

  &:hover {
    filter: brightness(1.15);
  }
}
</style>
