<script setup lang="ts">
import { provide, shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { type Commit, commitAll, FORM_FIELDS } from './typing'

const { action, repeats } = defineProps<{
  /** Runs once every field reads as a value. If it rejects, the form says why and keeps what was typed. */
  action: () => unknown
  /** The action empties the form at once, so the next need not wait for it to finish. */
  repeats?: boolean
}>()

const fields = new Set<Commit>()
const error = shallowRef('')
let busy = false
provide(FORM_FIELDS, fields)

async function submit(event: Event): Promise<void> {
  if (busy && !repeats) return
  busy = true
  error.value = ''
  const form = event.target as HTMLFormElement
  try {
    if (await commitAll(fields)) await action()
    else form.querySelector<HTMLElement>('[aria-invalid]')?.focus()
  } catch (cause) {
    error.value = messageOf(cause)
  } finally {
    busy = false
  }
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="submit" @input="error = ''">
    <slot />
    <p v-if="error" class="callout bad" role="alert">{{ error }}</p>
    <slot name="after" />
  </form>
</template>
