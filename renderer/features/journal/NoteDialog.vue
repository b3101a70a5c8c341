<script setup lang="ts">
import { shallowRef } from 'vue'
import { rewriteNote } from '@shared/campaign/commands/campaign'
import type { Id } from '@shared/core/fields'
import NoteField from '@renderer/features/notes/public/NoteField.vue'
import { useCampaign } from '@renderer/stores/campaign'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'

const { pageId, index, written } = defineProps<{
  pageId: Id
  index: number
  written: { note: string; shared: boolean }
}>()
const campaign = useCampaign()
const note = shallowRef(written.note)
const shared = shallowRef(written.shared)

const save = (): Promise<void> =>
  campaign.dispatch(rewriteNote, { pageId, index, note: note.value, shared: shared.value })
</script>

<template>
  <UiDialog
    title="Edit note"
    width="38rem"
    :action-label="note ? 'Update note' : 'Delete note'"
    :action="save"
  >
    <NoteField v-model="note" label="Note" hint="Clear it to delete the note." takes-pictures />
    <UiCheck v-model="shared" label="Share with players" />
  </UiDialog>
</template>
