import { type Component, shallowRef } from 'vue'
import type { Action } from './actions'
import { reportError, toast } from './toasts'

export interface Overlay {
  key: number
  component: Component
  props: object
  /** What had the focus when it was asked for. */
  askedFrom: Element | null
  close: (result?: unknown) => void
}

export const overlays = shallowRef<Overlay[]>([])
let made = 0

type Loadable = Component | Promise<{ default: Component }>

/** Shows a dialog, and resolves with what it closes with: undefined if it is dismissed. */
export async function openDialog<Result = void>(
  source: Loadable,
  props: object = {},
): Promise<Result | undefined> {
  const askedFrom = document.activeElement
  const component = source instanceof Promise ? (await source).default : source
  // A dialog takes the focus once it shows, so this is a second press while it was still loading.
  const top = overlays.value.at(-1)
  if (top?.component === component && top.askedFrom === askedFrom) return undefined
  const opener = document.activeElement
  return new Promise((resolve) => {
    const key = made++
    const close = (result?: unknown): void => {
      overlays.value = overlays.value.filter((each) => each.key !== key)
      // After the dialog has gone, since it holds the focus until then.
      queueMicrotask(() => {
        if (opener instanceof HTMLElement) opener.focus()
        resolve(result as Result | undefined)
      })
    }
    overlays.value = [...overlays.value, { key, component, props, askedFrom, close }]
  })
}

export function closeOverlays(): void {
  for (const overlay of overlays.value) overlay.close()
}

/** The `close` of each dialog that holds input which closing it would lose. */
export const openForms = new Set<Overlay['close']>()

/** Closes the menus and dialogs that lie over the top form, or all if there is none. True if a form remains. */
export function closeDownToForm(): boolean {
  const top = overlays.value.findLastIndex(({ close }) => openForms.has(close))
  for (const overlay of overlays.value.slice(top + 1)) overlay.close()
  return top >= 0
}

export const FINISH_FIRST = 'Finish or cancel the open dialog first.'

/** Makes way for another screen or dialog. False if a form stands in the way, which the GM is told. */
export function clearDialogs(): boolean {
  const isInForm = closeDownToForm()
  if (isInForm) toast(FINISH_FIRST, { replaces: 'form' })
  return !isInForm
}

export interface Choice<Value> {
  label: string
  value: Value
  danger?: boolean
}

/** Asks before something that Undo cannot reverse. The last choice is the main one. */
export function ask<Value>(
  title: string,
  message: string,
  choices: Choice<Value>[],
): Promise<Value | undefined> {
  return openDialog<Value>(import('./AskDialog.vue'), { title, message, choices })
}

export type MenuEntry = Action

/** Opens a menu under the button that was clicked. Falsy entries are left out. */
export async function openMenu(
  event: Event,
  entries: (MenuEntry | false | null | undefined)[],
): Promise<void> {
  const props = { anchor: event.currentTarget, entries: entries.filter(Boolean) }
  try {
    await (await openDialog<MenuEntry>(import('./PopupMenu.vue'), props))?.run()
  } catch (error) {
    reportError(error)
  }
}
