import { shallowRef } from 'vue'
import { messageOf } from '@shared/core/refusal'

export interface ToastOptions {
  /** An error stays until it is dismissed or another replaces it. */
  error?: boolean
  /** Takes the place of any toast of the same name. */
  replaces?: string
}

export interface Toast extends ToastOptions {
  key: number
  text: string
}

export const toasts = shallowRef<Toast[]>([])
/** In pixels, along the bottom of the window. */
export const toastsHeight = shallowRef(0)
let made = 0

export function dismissToast(key: number): void {
  toasts.value = toasts.value.filter((each) => each.key !== key)
}

export function clearToasts(): void {
  toasts.value = []
}

export function toast(text: string, options: ToastOptions = {}): void {
  const key = made++
  const others = toasts.value.filter((each) => !options.replaces || each.replaces !== options.replaces)
  toasts.value = [...others.slice(-3), { key, text, ...options }]
  if (!options.error) setTimeout(() => dismissToast(key), 3500 + text.length * 40)
}

export function reportError(error: unknown): undefined {
  toast(messageOf(error), { error: true, replaces: 'error' })
}
