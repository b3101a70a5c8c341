<script setup lang="ts">
// A page's text, saved as it is typed.
import { computed, useTemplateRef } from 'vue'
import { addPagePicture, writePage } from '@shared/notes/commands/pages'
import type { Page } from '@shared/notes/schema'
import { useCampaign } from '@renderer/stores/campaign'
import FormatBar from './FormatBar.vue'
import NoteEditor from './public/NoteEditor.vue'
import { useTypedText } from './useTypedText'

const { page, stored } = defineProps<{ page: Page; stored: string; hasTools?: boolean }>()
const campaign = useCampaign()
const pageId = page.id

const root = useTemplateRef<HTMLElement>('root')
const editor = useTemplateRef<InstanceType<typeof NoteEditor>>('editor')

const { text, isDirty, error, type, commit, leave, withTyping } = useTypedText(
  () => stored,
  (typed) => campaign.dispatch(writePage, { pageId, text: typed }),
  () => root.value?.querySelector('textarea, [contenteditable]') ?? null,
)
const attributes = computed(() => ({ 'data-saves': '', ...(isDirty.value && { 'data-dirty': '' }) }))

const storePicture = (image: string): Promise<string> =>
  withTyping(() => campaign.dispatch(addPagePicture, { pageId, image }))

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
      :store-picture
      @update:model-value="type"
      @leave="leave"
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
