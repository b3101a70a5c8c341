<script setup lang="ts">
import { shallowReactive } from 'vue'
import type { Id } from '@shared/core/fields'
import { createPage } from '@shared/notes/commands/pages'
import { useCampaign } from '@renderer/stores/campaign'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import FolderField from './FolderField.vue'

const { folder } = defineProps<{ folder: string }>()
const draft = shallowReactive({ name: '', folder })
const create = (): Promise<Id> => useCampaign().dispatch(createPage, { ...draft })
</script>

<template>
  <UiDialog title="New page" action-label="Create page" :action="create" width="26rem">
    <UiField v-model="draft.name" label="Title" />
    <FolderField v-model="draft.folder" />
    <p class="small muted">A new name makes a new folder, and a slash nests it: People/Fixers.</p>
  </UiDialog>
</template>
