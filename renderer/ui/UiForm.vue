<script setup lang="ts">
import { shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { commitAround } from './typing'

const { action, repeats } = defineProps<{
  /** Runs once every field reads as a value. If it rejects, the form says why and keeps what was typed. */
  action: () => unknown
  /** The action empties the form at once, so the next need not wait for it to finish. */
  repeats?: boolean
}>()

const error = shallowRef('')
let busy = false

async function submit(event: Event): Promise<void> {
  if (busy && !repeats) return
  busy = true
  error.value = ''
  try {
    if (await commitAround(event.target as Element)) await action()
  } catch (cause) {
    error.value = messageOf(cause)
  } finally {
    busy = false
  }
}

/** Enter in a closed list submits the form on Windows, but opens the list on Linux. */
function onEnter(event: KeyboardEvent): void {
  const { target } = event
  if (!(target instanceof HTMLSelectElement) || target.hasAttribute('data-saves')) return
  event.preventDefault()
  target.form?.querySelector<HTMLElement>('[type=submit]')?.click()
}
</script>

<template>
  <form class="stack" novalidate @submit.prevent="submit" @input="error = ''" @keydown.enter="onEnter">
    <slot />
    <p v-if="error" class="callout bad" role="alert">{{ error }}</p>
    <slot name="after" />
  </form>
</template>
