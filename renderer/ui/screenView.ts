import type { Component, InjectionKey, Ref } from 'vue'
import type { Screen } from '@shared/ipc/menu'

/** What a feature's `public/screen.ts` exports as `screen`. Launch loads it, so it imports its view on demand. */
export interface ScreenView {
  name: Screen
  icon: Component
  view: Component | (() => Promise<Component>)
  /** The page of the manual that F1 opens. */
  manual: string
}

/** The open screen's icon, which `UiScreen` draws beside its title. */
export const SCREEN_ICON: InjectionKey<Readonly<Ref<Component | undefined>>> = Symbol('screen icon')
