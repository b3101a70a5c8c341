<script setup lang="ts">
import { Ellipsis } from '@lucide/vue'
import { editCampaign } from '@shared/campaign/commands/campaign'
import { host } from '@renderer/host'
import { router } from '@renderer/screens'
import type { Header } from '@renderer/storage/database'
import { useCampaign } from '@renderer/stores/campaign'
import { useLibrary } from '@renderer/stores/library'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { ask, closeOverlays, openDialog, openMenu } from '@renderer/ui/overlays'
import UiButton from '@renderer/ui/UiButton.vue'
import { backUpFirst } from '../backups/public/precaution'
import { duplicateCampaign, exportCampaign } from './public/transfer'

const library = useLibrary()
const campaign = useCampaign()
void library.refresh()

async function open({ id }: Header): Promise<void> {
  await router.push('/overview')
  await library.open(id)
  closeOverlays()
}

async function rename(header: Header): Promise<void> {
  const save = (name: string): Promise<void> => library.change(header, editCampaign, { name })
  await openDialog(NameDialog, {
    title: 'Rename campaign',
    actionLabel: 'Rename',
    initial: header.name,
    save,
  })
}

async function purge({ id, name }: Header): Promise<void> {
  const choices = [{ label: 'Delete for good', value: true, danger: true }]
  const left = host.backups ? 'Only its backups will be left.' : 'Only your exports will be left.'
  const agreed = await ask('Delete for good?', `“${name}” will be removed from this list. ${left}`, choices)
  if (agreed && (await backUpFirst(id, 'delete'))) await library.purge(id)
}

async function remove({ id }: Header): Promise<void> {
  if (await backUpFirst(id, 'delete')) await library.setDeleted(id, true)
}

function showMenu(event: Event, header: Header): Promise<void> {
  return openMenu(event, [
    !header.deleted && { label: 'Rename…', run: () => rename(header) },
    !header.deleted && { label: 'Duplicate', run: () => duplicateCampaign(header.id) },
    { label: 'Export…', run: () => exportCampaign(header) },
    header.deleted
      ? { label: 'Delete for good…', danger: true, run: () => purge(header) }
      : { label: 'Delete', danger: true, run: () => remove(header) },
  ])
}
</script>

<template>
  <ul class="plain" aria-label="Campaigns">
    <li v-for="header in library.headers" :key="header.id" class="row nowrap">
      <span :class="['grow truncate', { muted: header.deleted }]">{{ header.name }}</span>
      <span v-if="header.deleted" class="badge">Deleted</span>
      <UiButton v-if="header.deleted" @click="library.setDeleted(header.id, false)">Recover</UiButton>
      <span v-else-if="header.id === campaign.header?.id" class="badge accent">Open now</span>
      <UiButton v-else :aria-label="`Open ${header.name}`" @click="open(header)">Open</UiButton>
      <UiButton
        kind="quiet"
        :icon="Ellipsis"
        :label="`More for ${header.name}`"
        @click="showMenu($event, header)"
      />
    </li>
  </ul>
</template>

<style scoped>
li {
  height: 42px;
}

li + li {
  border-top: 1px solid var(--line);
}
</style>
