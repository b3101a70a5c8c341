import { shallowRef } from 'vue'

export type Theme = 'system' | 'light' | 'dark'

const KEY = 'crewbook.theme'

export const theme = shallowRef((localStorage.getItem(KEY) ?? 'system') as Theme)

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.value
}

export function setTheme(chosen: Theme): void {
  theme.value = chosen
  localStorage.setItem(KEY, chosen)
  applyTheme()
}
