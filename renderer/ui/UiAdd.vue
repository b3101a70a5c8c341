<script setup lang="ts">
// One line for adding to a list by name: type, press Enter, and type the next.
import { Plus } from '@lucide/vue'
import { shallowRef, toRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { useDraft } from './draft'
import UiButton from './UiButton.vue'

const { add, label, owner } = defineProps<{
  /** What the list belongs to. Text that is typed but not added waits under this id, even after quitting. */
  owner: string
  label: string
  action: string
  placeholder?: string
  add: (text: string) => unknown
}>()
const text = toRef(useDraft(`${label} ${owner}`, { text: '' }), 'text')
const error = shallowRef('')

async function submit(): Promise<void> {
  // Cleared at once, since a quick typist is already on the next name.
  const typed = text.value
  text.value = ''
  try {
    await add(typed.trim())
  } catch (cause) {
    error.value = messageOf(cause)
    text.value ||= typed
  }
}
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <input
      v-model="text"
      class="control"
      :aria-label="label"
      :placeholder="placeholder ?? label"
      :aria-invalid="error ? true : undefined"
      data-commits
      data-saves
      :data-dirty="text ? '' : undefined"
      autocomplete="off"
      @input="error = ''"
    />
    <UiButton submit :icon="Plus">{{ action }}</UiButton>
    <slot />
    <p v-if="error" class="small bad" role="alert">{{ error }}</p>
  </form>
</template>

<style scoped>
input.control {
  flex: 1 1 7rem;
  max-width: 16rem;
}

p {
  flex-basis: 100%;
}
</style>
