<script setup lang="ts">
// Shows Markdown to be read, and turns into the editor once it is clicked or gets the focus.
import { onBeforeUnmount, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { pictureText } from '@shared/notes/markdown/pictures'
import { usePages } from '@renderer/stores/pages'
import { reportError, toast } from '@renderer/ui/toasts'
import type { createEditor, Editor } from '../editor/editor'
import LinkCards from '../LinkCards.vue'
import { placeOfClick } from '../placeOfClick'
import { usePictures } from '../usePictures'
import { useSurroundings } from '../useSurroundings'
import NoteText from './NoteText.vue'
import { pagePictureOf } from './pagePicture'

const props = defineProps<{
  modelValue: string
  label: string
  placeholder?: string
  folder?: string
  /** For the element that is typed in. */
  attributes?: Record<string, string>
  /** Shift+Enter then starts a new line. */
  submitsOnEnter?: boolean
  /** Stores a picture, and gives its id. */
  storePicture?: (image: string) => Promise<string>
}>()
const emit = defineEmits<{ 'update:modelValue': [text: string]; leave: []; submit: [] }>()

const holder = useTemplateRef<HTMLElement>('holder')
const standIn = useTemplateRef<HTMLTextAreaElement>('standIn')
const editor = shallowRef<ReturnType<typeof createEditor>>()
const pictures = usePictures(() => props.modelValue)
const app = useSurroundings(() => props.folder)

const load = (): Promise<typeof import('../editor/editor')> => import('../editor/editor')

async function addPicture(file: File): Promise<string | undefined> {
  if (!props.storePicture)
    return void toast('Pictures go in pages, in the notes on a record, and in journal notes.')
  const image = await pagePictureOf(new Uint8Array(await file.arrayBuffer()))
  // A file's name could tell the players more than the picture does, so it is not the caption.
  return pictureText(await props.storePicture(image), '')
}

/** The editor pastes and deletes by itself, so the dialog around it would hear of no input. */
function onChange(text: string): void {
  if (text !== props.modelValue)
    holder.value?.querySelector('[contenteditable]')?.dispatchEvent(new Event('input', { bubbles: true }))
  emit('update:modelValue', text)
}

/** Until the editor has loaded, a plain field takes the keys, so that none is lost. */
async function open(): Promise<Editor | undefined> {
  if (editor.value) return editor.value
  const { createEditor } = await load()
  const field = standIn.value
  if (editor.value || !field || !holder.value) return editor.value
  editor.value = createEditor(holder.value, field.value, {
    ...app,
    picture: (id) => pictures.value(id),
    addPicture: (file) => addPicture(file).catch(reportError),
    placeholder: props.placeholder ?? '',
    submitsOnEnter: props.submitsOnEnter,
    onChange,
    onLeave: () => emit('leave'),
    onSubmit: () => emit('submit'),
  })
  if (document.activeElement === field) editor.value.focus(field.selectionStart, field.selectionEnd)
  return editor.value
}

function focus(at?: number): void {
  if (editor.value) return editor.value.focus(at)
  if (at !== undefined) standIn.value?.setSelectionRange(at, at)
  standIn.value?.focus({ preventScroll: true })
}

/** Selecting text to copy it, and a click on a link, a box or dice, do not start writing. */
function onClick(event: MouseEvent): void {
  const isControl = (event.target as Element).closest('a, button, input, textarea, .cm-content, .cm-tooltip')
  if (
    isControl ||
    !holder.value ||
    !(event.target as Element).isConnected ||
    getSelection()?.isCollapsed === false
  )
    return
  focus(placeOfClick(props.modelValue, holder.value, event))
}

function tick(at: number, isDone: boolean): void {
  emit(
    'update:modelValue',
    props.modelValue.slice(0, at) + (isDone ? 'x' : ' ') + props.modelValue.slice(at + 1),
  )
  emit('leave')
}

function onEnter(event: KeyboardEvent): void {
  if (event.isComposing || !(event.ctrlKey || event.metaKey || (props.submitsOnEnter && !event.shiftKey)))
    return
  event.preventDefault()
  emit('submit')
}

/** A picture can be dropped on a text that is only being read. */
async function onDrop(event: DragEvent): Promise<void> {
  const files = [...(event.dataTransfer?.files ?? [])].filter(({ type }) => type.startsWith('image/'))
  if (files.length === 0 || event.defaultPrevented) return
  event.preventDefault()
  focus(props.modelValue.length)
  await (await open())?.addPictures(files)
}

watch(
  () => props.modelValue,
  (text) => editor.value?.show(text),
)
watch(
  () => editor.value && [usePages().targets, pictures.value],
  () => editor.value?.redraw(),
)
watchEffect(() => editor.value?.setAttributes({ ...props.attributes, 'aria-label': props.label }))
onBeforeUnmount(() => editor.value?.destroy())
defineExpose({ focus, open })
</script>

<template>
  <!-- An Escape that closed the list of suggestions must not also close a dialog. -->
  <LinkCards
    class="note-editor"
    @pointerenter.once="load"
    @click="onClick"
    @drop="onDrop"
    @keydown.esc="$event.defaultPrevented && $event.stopPropagation()"
  >
    <div ref="holder" class="holder">
      <template v-if="!editor">
        <textarea
          ref="standIn"
          v-bind="attributes"
          :class="{ 'sr-only': modelValue }"
          :value="modelValue"
          :aria-label="label"
          :placeholder
          rows="1"
          @focus="open"
          @input="emit('update:modelValue', ($event.target as HTMLTextAreaElement).value)"
          @keydown.enter="onEnter"
          @blur="editor || emit('leave')"
        />
        <NoteText v-if="modelValue" :text="modelValue" :folder :tick />
      </template>
    </div>
  </LinkCards>
</template>

<style scoped>
.note-editor,
.holder {
  position: relative;
  display: flex;
  flex-direction: column;
  cursor: text;
}

.holder {
  flex: 1;
}

textarea {
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  resize: none;
}

/* As a field of a form. */
.note-editor.control {
  height: auto;
  max-height: 24em;
  padding: 4px 8px;
  overflow-y: auto;

  &:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
}
</style>
