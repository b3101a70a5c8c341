<script setup lang="ts">
// A page's text, saved as it is typed.
import { computed, useTemplateRef } from 'vue'
import { addPagePicture, writePage } from '@shared/notes/commands/pages'
import { pictureText } from '@shared/notes/markdown/pictures'
import type { Page } from '@shared/notes/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { chance } from '@renderer/stores/chance'
import FormatBar from './FormatBar.vue'
import NoteEditor from './public/NoteEditor.vue'
import { pagePictureOf } from './public/pagePicture'
import { useTypedText } from './useTypedText'

const { page, stored } = defineProps<{ page: Page; stored: string; hasTools?: boolean }>()
const campaign = useCampaign()
const pageId = page.id

const SAVE_EVERY_MS = 500
const root = useTemplateRef<HTMLElement>('root')
const editor = useTemplateRef<InstanceType<typeof NoteEditor>>('editor')
/** All that is typed between entering the text and leaving it is one step of Undo. */
let sitting = chance.newId()
let timer: number | undefined

const { text, isDirty, error, type, commit } = useTypedText(
  () => stored,
  (typed) => campaign.dispatch(writePage, { pageId, text: typed, sitting }),
  () => root.value?.querySelector('textarea, [contenteditable]') ?? null,
)
const attributes = computed(() => ({ 'data-saves': '', ...(isDirty.value && { 'data-dirty': '' }) }))

function onType(typed: string): void {
  type(typed)
  timer ??= window.setTimeout(() => ((timer = undefined), commit()), SAVE_EVERY_MS)
}

function onLeave(): void {
  void commit()
  sitting = chance.newId()
}

async function addPicture(file: File): Promise<string> {
  const image = await pagePictureOf(new Uint8Array(await file.arrayBuffer()))
  // A file's name could tell the players more than the picture does, so it is not the caption.
  return pictureText(await campaign.dispatch(addPagePicture, { pageId, image, sitting }), '')
}

defineExpose({ focus: (at?: number) => editor.value?.focus(at) })
</script>

<template>
  <div ref="root" class="page-text">
    <FormatBar v-if="hasTools" :open="async () => (editor?.focus(), editor?.open())" />
    <p v-if="error" class="callout bad" role="alert">{{ error }}</p>
    <NoteEditor
      ref="editor"
      class="text"
      label="Page text"
      placeholder="Write here. Type [[ or @ to link to a page or a record."
      :model-value="text"
      :folder="page.folder"
      :attributes
      :add-picture
      @update:model-value="onType"
      @leave="onLeave"
      @submit="commit"
    />
  </div>
</template>

<style scoped>
.page-text {
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  gap: 10px;
}

.text {
  flex: 1 0 auto;
  min-height: 8rem;
  line-height: 1.6;
}
</style>
