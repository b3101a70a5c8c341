import { shallowRef } from 'vue'

export type Theme = 'system' | 'light' | 'dark'

export const THEME_LABELS: Record<Theme, string> = {
  system: 'Follow the system',
  light: 'Light',
  dark: 'Dark',
}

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
