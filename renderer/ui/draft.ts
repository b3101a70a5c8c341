import { shallowReactive, watch } from 'vue'

/** The fields of a form on a screen. What is typed but not yet submitted outlasts the screen, and quitting. */
export function useDraft<Fields extends object>(name: string, blank: Fields): Fields {
  const key = `draft ${name}`
  const draft = shallowReactive<Fields>({ ...blank, ...JSON.parse(localStorage.getItem(key) ?? '{}') })
  watch(
    () => JSON.stringify(draft),
    (text) =>
      text === JSON.stringify(blank) ? localStorage.removeItem(key) : localStorage.setItem(key, text),
    { flush: 'sync' },
  )
  return draft
}
