import { computed, type ComputedRef, onBeforeUnmount, type Ref, shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { reportError } from '@renderer/ui/toasts'
import { type Typing, unsaved } from '@renderer/ui/typing'

export interface TypedText {
  text: ComputedRef<string>
  isDirty: ComputedRef<boolean>
  error: Ref<string>
  type(text: string): void
  commit(): Promise<boolean>
}

/** A stored text, with typing that is not saved yet. Leaving the screen, quitting and reloading all save it. */
export function useTypedText(
  stored: () => string,
  save: (text: string) => unknown,
  element: () => HTMLElement | null,
): TypedText {
  const typed = shallowRef<string | null>(null)
  const error = shallowRef('')
  const typing: Typing = { element, commit, discard }
  let saving: { text: string; done: Promise<boolean> } | null = null

  function discard(): void {
    typed.value = null
    error.value = ''
    unsaved.delete(typing)
  }

  async function accept(text: string): Promise<boolean> {
    try {
      await save(text)
      if (typed.value === text) discard()
      return true
    } catch (cause) {
      error.value = messageOf(cause)
      return false
    } finally {
      if (saving?.text === text) saving = null
    }
  }

  async function commit(): Promise<boolean> {
    const text = typed.value
    if (text === null) return true
    if (saving?.text !== text) saving = { text, done: accept(text) }
    return saving.done
  }

  function type(text: string): void {
    typed.value = text
    unsaved.add(typing)
    // Typing that ends where it began is no change.
    if (text === stored() && !saving) discard()
  }

  onBeforeUnmount(async () => {
    if (!(await commit())) reportError(`What you typed last was not kept. ${error.value}`)
    unsaved.delete(typing)
  })

  return {
    text: computed(() => typed.value ?? stored()),
    isDirty: computed(() => typed.value !== null),
    error,
    type,
    commit,
  }
}
