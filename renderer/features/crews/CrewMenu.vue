<script setup lang="ts">
import { Archive, ArchiveRestore, Copy, CornerDownRight, Ellipsis, FileOutput, Trash2 } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { archiveCrew, deleteCrew, duplicateCrew } from '@shared/crews/commands/crews'
import type { Crew } from '@shared/crews/schema'
import { exporters } from '@renderer/features/import/public/openImport'
import { useCampaign } from '@renderer/stores/campaign'
import { openMenu } from '@renderer/ui/overlays'
import { toast } from '@renderer/ui/toasts'
import UiButton from '@renderer/ui/UiButton.vue'
import { newCrew } from './public/newCrew'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()
const router = useRouter()

async function duplicate(): Promise<void> {
  await router.push(`/crews/${await campaign.dispatch(duplicateCrew, { crewId: crew.id })}`)
}

async function remove(): Promise<void> {
  const { id, name } = crew
  await campaign.dispatch(deleteCrew, { crewId: id })
  toast(`Deleted ${name}. Undo brings it back.`)
}

function showMenu(event: Event): Promise<void> {
  const { id, archived } = crew
  return openMenu(event, [
    !archived && { label: 'New sub-crew…', icon: CornerDownRight, run: () => newCrew(id) },
    { label: 'Duplicate', icon: Copy, run: duplicate },
    {
      label: 'Export as a crew file…',
      icon: FileOutput,
      run: async () => (await exporters()).exportCrew(crew),
    },
    {
      label: archived ? 'Bring back' : 'Archive',
      icon: archived ? ArchiveRestore : Archive,
      run: () => campaign.dispatch(archiveCrew, { crewId: id, archived: !archived }),
    },
    { label: 'Delete', icon: Trash2, danger: true, run: remove },
  ])
}
</script>

<template>
  <UiButton
    kind="quiet"
    :icon="Ellipsis"
    :label="`More for ${crew.name}`"
    aria-haspopup="menu"
    @click="showMenu"
  />
</template>
