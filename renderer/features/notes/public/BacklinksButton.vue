<script setup lang="ts">
import { Link } from '@lucide/vue'
import type { Id } from '@shared/core/fields'
import { openDialog } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import BacklinksDialog from '../BacklinksDialog.vue'
import { useBacklinks } from '../useBacklinks'

/** For a record that is only a row or a tile. It draws nothing while nothing links to it. */
const { id } = defineProps<{ id: Id; name: string }>()
const { sources, noteCount } = useBacklinks(() => id)
</script>

<template>
  <UiButton
    v-if="sources.length + noteCount > 0"
    kind="quiet"
    :icon="Link"
    :label="`What links to ${name}`"
    @click="openDialog(BacklinksDialog, { id, name })"
  />
</template>
