import { computed, type ComputedRef, onBeforeUnmount, type Ref, shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'
import { chance } from '@renderer/stores/chance'
import { during } from '@renderer/stores/sitting'
import { reportError } from '@renderer/ui/toasts'
import { type Typing, unsaved } from '@renderer/ui/typing'

export interface TypedText {
  text: ComputedRef<string>
  isDirty: ComputedRef<boolean>
  error: Ref<string>
  type(text: string): void
  commit(): Promise<boolean>
  /** Saves, and ends the step of Undo that holds all typing since the text was entered. */
  leave(): void
  /** Makes what `change` dispatches a part of that step. */
  withTyping<Result>(change: () => Result): Result
}

const SAVE_EVERY_MS = 500

/** A stored text, saved as it is typed. Leaving the screen, quitting and reloading all save the last of it. */
export function useTypedText(
  stored: () => string,
  save: (text: string) => unknown,
  element: () => HTMLElement | null,
): TypedText {
  const typed = shallowRef<string | null>(null)
  const error = shallowRef('')
  const typing: Typing = { element, commit, discard }
  let saving: { text: string; done: Promise<boolean> } | null = null
  let sitting = chance.newId()
  let timer: number | undefined
  const withTyping: TypedText['withTyping'] = (change) => during(sitting, change)

  function discard(): void {
    typed.value = null
    error.value = ''
    unsaved.delete(typing)
  }

  async function accept(text: string): Promise<boolean> {
    try {
      await withTyping(() => save(text))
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
    clearTimeout(timer)
    timer = undefined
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
    else timer ??= window.setTimeout(commit, SAVE_EVERY_MS)
  }

  function leave(): void {
    void commit()
    sitting = chance.newId()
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
    leave,
    withTyping,
  }
}
