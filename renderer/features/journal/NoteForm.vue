<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed, shallowRef, useTemplateRef } from 'vue'
import { writeNote } from '@shared/campaign/commands/campaign'
import { messageOf } from '@shared/core/refusal'
import { addNotePicture } from '@shared/notes/commands/pictures'
import NoteEditor from '@renderer/features/notes/public/NoteEditor.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { useDraft } from '@renderer/ui/draft'
import { onRouteAction } from '@renderer/ui/routeAction'
import UiButton from '@renderer/ui/UiButton.vue'
import UiCheck from '@renderer/ui/UiCheck.vue'

const campaign = useCampaign()
const draft = useDraft(`New note ${campaign.state.campaign.id}`, { text: '' })
const shared = shallowRef(false)
const error = shallowRef('')
const editor = useTemplateRef<InstanceType<typeof NoteEditor>>('editor')
const attributes = computed(() => ({
  'data-commits': '',
  'data-saves': '',
  ...(draft.text && { 'data-dirty': '' }),
}))

async function add(): Promise<void> {
  const input = { note: draft.text.trim(), shared: shared.value }
  // Cleared at once for a quick typist. Sharing is chosen note by note, so that the next is not shown by oversight.
  draft.text = error.value = ''
  shared.value = false
  try {
    await campaign.dispatch(writeNote, input)
  } catch (cause) {
    error.value = messageOf(cause)
    draft.text ||= input.note
  }
}

const storePicture = (image: string): Promise<string> => campaign.dispatch(addNotePicture, { image })

onRouteAction('note', () => editor.value?.focus())
</script>

<template>
  <form class="row" @submit.prevent="add" @input="error = ''">
    <NoteEditor
      ref="editor"
      v-model="draft.text"
      class="control grow"
      label="New note"
      placeholder="Write a note. Shift+Enter starts a new line, and @ links."
      :attributes
      :store-picture
      submits-on-enter
      @submit="add"
    />
    <UiButton submit :icon="Plus">Add note</UiButton>
    <UiCheck v-model="shared" label="Share with players" />
    <p v-if="error" class="small bad" role="alert">{{ error }}</p>
  </form>
</template>

<style scoped>
form {
  align-items: start;

  > .check {
    min-height: var(--control);
  }
}

p {
  flex-basis: 100%;
}
</style>
