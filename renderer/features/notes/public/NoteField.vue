<script setup lang="ts">
// The editor as a field of a record or a form.
import { computed, useTemplateRef } from 'vue'
import { addNotePicture } from '@shared/notes/commands/pictures'
import { useCampaign } from '@renderer/stores/campaign'
import { useTypedText } from '../useTypedText'
import NoteEditor from './NoteEditor.vue'

const { modelValue, save } = defineProps<{
  modelValue: string
  label: string
  /** Saves as the GM types. Without it, use `v-model`. */
  save?: (text: string) => unknown
  hint?: string
  /** Only the `notes` of a record, and journal notes, keep their pictures. */
  takesPictures?: boolean
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string] }>()

const field = useTemplateRef<HTMLElement>('field')
const { text, isDirty, error, type, commit, leave, withTyping } = useTypedText(
  () => modelValue,
  (typed) => save?.(typed),
  () => field.value?.querySelector('textarea, [contenteditable]') ?? null,
)
const attributes = computed(
  () => save && { 'data-commits': '', 'data-saves': '', ...(isDirty.value && { 'data-dirty': '' }) },
)
const storePicture = (image: string): Promise<string> =>
  withTyping(() => useCampaign().dispatch(addNotePicture, { image }))
</script>

<template>
  <div ref="field" class="labeled">
    <p class="small muted name" aria-hidden="true">{{ label }}</p>
    <NoteEditor
      class="control"
      :model-value="text"
      :label
      :attributes
      :store-picture="takesPictures ? storePicture : undefined"
      placeholder="Type [[ or @ to link to a page or a record"
      @update:model-value="save ? type($event) : emit('update:modelValue', $event)"
      @leave="leave"
      @submit="commit"
    />
    <p v-if="error" class="small bad" role="alert">{{ error }}</p>
    <p v-else-if="hint" class="small muted">{{ hint }}</p>
  </div>
</template>

<style scoped>
.name {
  font-weight: 600;
}

.control {
  min-height: 4.2em;
}
</style>
